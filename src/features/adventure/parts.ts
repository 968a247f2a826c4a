import { PHONE } from '@/ui/useMediaQuery';

/** The ids of the table's parts, which are a long way apart on a phone. */
export const PARTS = { Map: 'adventure-map', Room: 'adventure-room', Kit: 'adventure-kit' };

/** On a phone, scrolls to a part of the table. */
export function showPart(id: string): void {
  if (matchMedia(PHONE).matches) document.getElementById(id)?.scrollIntoView();
}
