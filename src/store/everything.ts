import type { Everything } from '@/files';
import { useShelves } from './shelves';

/** All that this tab knows of, saved or not. */
export function everything(): Everything {
  const { characters, packs } = useShelves.getState();
  const records = [...characters.values()];
  return {
    characters: records.filter(({ binnedAt }) => !binnedAt).map(({ value }) => value),
    bin: records.filter(({ binnedAt }) => binnedAt).map(({ value }) => value),
    packs: [...packs.values()].map(({ value }) => value),
  };
}
