import { useState, type ReactElement } from 'react';
import { figure } from '@/engine';
import { Button } from './Button';

/** Few enough rows to draw at once. */
const PAGE = 100;

/** The start of a list that may be very long, and the button that shows more of it while there is more. */
export function usePaged<T>(items: readonly T[], page = PAGE): [shown: readonly T[], more: ReactElement | undefined] {
  const [pages, setPages] = useState(1);
  const left = items.length - pages * page;
  if (left <= 0) return [items, undefined];
  return [
    items.slice(0, pages * page),
    <Button key="more" look="link" className="print:hidden" onClick={() => setPages(pages + 1)}>
      Show more ({figure(left)} left)
    </Button>,
  ];
}
