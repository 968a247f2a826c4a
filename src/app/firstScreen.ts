/** A browser need never report a quiet moment, and the rules wait for this. */
const LONGEST_WAIT_MS = 1000;

/** Ends once the first screen is painted and the page has a quiet moment. A tab in the background paints nothing. */
export const firstScreen = (): Promise<unknown> =>
  new Promise((resolve) => {
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    if (document.hidden) setTimeout(resolve);
    else
      requestAnimationFrame(() => {
        whenIdle(resolve);
        setTimeout(resolve, LONGEST_WAIT_MS);
      });
  });
