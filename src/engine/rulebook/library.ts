import { memo, memo2 } from '../memo';
import type { Character } from '../schema/character';
import type { Pack, PackFile } from '../schema/pack';
import { tidyId } from '../text';
import { assemble, withWriteIns } from './assemble';
import { checkPack } from './checkPack';
import type { Rulebook } from './rulebook';

/** Finds the rulebook that a character plays by. */
export type Library = (character: Partial<Pick<Character, 'ruleset' | 'packs' | 'writeIns'>>) => Rulebook;

const builtInOnly = memo((builtIn: readonly Pack[]): Rulebook => assemble({ builtIn }));

const withHomebrew = memo2((files: readonly PackFile[], builtIn: readonly Pack[]): Rulebook => {
  const checked = files.map(checkPack);
  return assemble({
    builtIn,
    homebrew: checked.map(({ pack }) => pack),
    problems: checked.flatMap(({ problems }) => problems),
  });
});

/**
 * A library of rulesets, each a list of built-in packs that starts with the ruleset's own. A character of an unknown
 * ruleset is worked out by the first, and its sheet says so.
 */
export function createLibrary(...rulesets: [readonly Pack[], ...(readonly Pack[])[]]): Library {
  return ({ ruleset = '', packs, writeIns }) => {
    const builtIn = rulesets.find(([first]) => first?.id === tidyId(ruleset)) ?? rulesets[0];
    return withWriteIns(packs?.length ? withHomebrew(packs, builtIn) : builtInOnly(builtIn), writeIns);
  };
}
