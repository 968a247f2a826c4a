import { createLibrary } from '@/engine';
import { joinPacks } from './merge';

/** The built-in packs, whole. */
export const builtInPacks = joinPacks(
  import.meta.glob(['./srd/**/*.json', './haversack/*.json'], { eager: true, import: 'default' }),
);

/** Finds the rulebook of any character, from the built-in packs and their own. */
export const library = createLibrary(builtInPacks);
