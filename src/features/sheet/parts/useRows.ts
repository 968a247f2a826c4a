import { usePaged } from '@/ui/usePaged';
import { useView } from '../context';

/** A list of the sheet: a page at a time on screen, and whole on paper. */
export const useRows = <T>(items: readonly T[]): ReturnType<typeof usePaged<T>> =>
  usePaged(items, useView().isWhole ? Infinity : undefined);
