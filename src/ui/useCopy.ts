import { useState } from 'react';
import { useApp } from '@/store/hooks';

/** Puts text on the clipboard, and says whether the browser allowed it. Safari does so only at once on a tap. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** For a button that copies: how it last went, and the way to copy. `what` names the text for a screen reader. */
export function useCopy(what: string): [outcome: 'copied' | 'refused' | undefined, copy: (text: string) => void] {
  const { announce } = useApp();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const tell = (isCopied: boolean): void => {
    setOutcome(isCopied ? 'copied' : 'refused');
    if (isCopied) announce(`${what} is copied.`);
  };
  return [outcome, (text) => void copyText(text).then(tell)];
}
