/** Ends once the first screen is painted and the page has a quiet moment. A tab in the background paints nothing. */
export const firstScreen = (): Promise<unknown> =>
  new Promise((resolve) => {
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    if (document.hidden) setTimeout(resolve);
    else requestAnimationFrame(() => whenIdle(resolve));
  });
