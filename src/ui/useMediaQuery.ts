import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Whether a media query matches, kept up to date. */
export function useMediaQuery(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (onChange: () => void) => {
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [list],
  );
  return useSyncExternalStore(subscribe, () => list.matches);
}

/** The screens below Tailwind's `md`. */
export const PHONE = '(width < 48rem)';

/** The screens on which targets are sized for a finger. `theme.css` has the same query. */
export const FINGER = `(pointer: coarse), ${PHONE}`;
