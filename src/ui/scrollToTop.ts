/** Shows a screen from its top. The window scrolls on a phone, and the screen itself on anything wider. */
export function scrollToTop(): void {
  document.querySelector('main')?.scrollTo(0, 0);
  scrollTo(0, 0);
}
