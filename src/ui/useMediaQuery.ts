import { useCallback, useSyncExternalStore } from 'react';

/** Whether a media query matches, kept up to date. */
export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** The screens below Tailwind's `md`. */
export const PHONE = '(width < 48rem)';

/** The screens on which targets are sized for a finger. `theme.css` has the same query. */
export const FINGER = `(pointer: coarse), ${PHONE}`;
