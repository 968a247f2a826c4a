const FOCUSABLE = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled';

/**
 * When the focused element leaves the page, as after a drop or a delete, the focus goes to whatever has the same
 * `data-focus` now, or else to the first control in the nearest part of the page that is still there.
 */
export function keepFocus(root: HTMLElement): void {
  let trail: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((step) => step instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [last] = trail;
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const key = last.dataset.focus;
    const twin = [...root.querySelectorAll<HTMLElement>('[data-focus]')].find((other) => other.dataset.focus === key);
    const near = trail
      .filter((step) => step.isConnected)
      .map((step) => [...step.querySelectorAll<HTMLElement>(FOCUSABLE)].find((one) => one.offsetParent));
    (twin ?? near.find(Boolean))?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
