import type { Locator } from '@playwright/test';
import { expect } from './support';

/** Presses Tab, or Shift+Tab, until something has the focus. Inside a list it takes the arrows. */
export async function tabTo(target: Locator) {
  const page = target.page();
  const element = (await target.elementHandle())!;
  const way = () =>
    element.evaluate((node) => {
      const active = document.activeElement!;
      if (node === active) return '';
      const isBack = node.compareDocumentPosition(active) & Node.DOCUMENT_POSITION_FOLLOWING;
      const [row, from] = [node, active].map((one) => one.hasAttribute('tabindex') && one.closest('[data-row]'));
      if (row && row === from) return isBack ? 'ArrowLeft' : 'ArrowRight';
      if (row && from && row.closest('section') === from.closest('section')) return isBack ? 'ArrowUp' : 'ArrowDown';
      return isBack ? 'Shift+Tab' : 'Tab';
    });
  for (let presses = 0, key = await way(); key && presses < 200; presses++, key = await way())
    await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

/** Reaches something by keyboard, and presses Enter. */
export async function press(target: Locator) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}
