import type { Everything } from '@/files';
import type { App } from './app';
import { noteKey } from './notes';
import { binOf, packsOf, rosterOf } from './roster';

/** The key in `localStorage` of each game's saved text. */
export const GAME_KEYS = { adventure: 'haversack-adventure', storm: noteKey('storm') };

/** All that this tab knows of, saved or not. The restore points are only in storage, and are not among it. */
export function everything({ records, notes }: App): Everything {
  const state = records.getState();
  return {
    characters: rosterOf(state),
    bin: binOf(state.characters).map(({ value }) => value),
    packs: packsOf(state),
    packBin: binOf(state.packs).map(({ value }) => value),
    history: [],
    parties: [...state.parties.values()].map(({ value }) => value),
    games: { adventure: notes.readText(GAME_KEYS.adventure), storm: notes.readText(GAME_KEYS.storm) },
  };
}
