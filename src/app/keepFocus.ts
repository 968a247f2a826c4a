const FOCUSABLE = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled';

/**
 * When the focused element leaves the page, as after a drop or a delete, the focus goes to whatever has the same
 * `data-focus` now, or else to the first control in the nearest part of the page that is still there. It watches the whole
 * body, since dialogs and menus can lie outside the app's root.
 */
export function keepFocus(): void {
  const { body } = document;
  let trail: HTMLElement[] = [];
  body.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((step) => step instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [last] = trail;
    if (!last || last.isConnected || document.activeElement !== body) return;
    const key = last.dataset.focus;
    const twin = [...body.querySelectorAll<HTMLElement>('[data-focus]')].find((other) => other.dataset.focus === key);
    const near = trail
      .filter((step) => step.isConnected)
      .map((step) => [...step.querySelectorAll<HTMLElement>(FOCUSABLE)].find((one) => one.offsetParent));
    (twin ?? near.find(Boolean))?.focus({ preventScroll: true });
  }).observe(body, { childList: true, subtree: true });
}
