import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useMediaQuery } from './useMediaQuery';

/** Whether something is being printed. It holds until that changes, as a phone lays out pages after `afterprint`. */
export function useIsPrinted(subject: object): boolean {
  const [printed, setPrinted] = useState<object>();
  useEffect(() => {
    const draw = (): void => flushSync(() => setPrinted(subject));
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, [subject]);
  return useMediaQuery('print') || printed === subject;
}
