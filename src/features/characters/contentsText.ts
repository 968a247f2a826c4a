import { allOf } from '@/engine';
import type { Everything } from '@/files';
import { counted } from '@/ui/words';

/** `3 characters and 1 homebrew pack`, leaving out what there is none of. */
export function contentsText({ characters, bin, packs, packBin, parties = [], games }: Everything): string {
  const [heroes, homebrew] = [characters.length + bin.length, packs.length + packBin.length];
  const parts = [
    heroes > 0 && counted(heroes, 'character'),
    homebrew > 0 && counted(homebrew, 'homebrew pack'),
    parties.length > 0 && (parties.length === 1 ? '1 party' : `${parties.length} parties`),
    games.adventure !== undefined && 'the adventure in progress',
    games.storm !== undefined && 'Shape Storm’s scores',
  ];
  return allOf(parts.filter((part) => part !== false));
}
