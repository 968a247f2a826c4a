import { createLibrary } from '@/engine';
import { editionOf, type EditionFile } from './edition';
import { headerOf, RULESETS } from './rulesets';
import { builtInPacks } from './withCreatures';

export { builtInPacks };

/** The files that say how the 2014 rules differ from the 2024 ones, by path. */
export const editionFiles = import.meta.glob<EditionFile>('./srd-5.1/**/*.json', { eager: true, import: 'default' });

/** The packs of every ruleset. */
export const rulesets = [
  builtInPacks,
  editionOf(builtInPacks, { ...headerOf(RULESETS[1]), speciesWord: 'race' }, Object.values(editionFiles)),
] as const;

/** Finds the rulebook of any character, from the built-in packs and their own. */
export const library = createLibrary(...rulesets);
