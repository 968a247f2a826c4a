import { asOnPaper } from '../build/paper';
import { buildProblems } from '../build/problems';
import type { Judging } from '../choices/options';
import { choiceProblems, inTurn, needsWork, reviewChoices, type ChoiceState } from '../choices/review';
import { unusedKeys, unusedProblems } from '../choices/unused';
import { append } from '../collections';
import type { Scope } from '../formula/scope';
import { gearProblems } from '../gear/problems';
import { memo2 } from '../memo';
import type { Problem } from '../problem';
import { withWriteIns } from '../rulebook/assemble';
import type { Rulebook } from '../rulebook/rulebook';
import type { Adjustment, Character } from '../schema/character';
import type { Feature } from '../schema/feature';
import { factsOf, gather } from '../sources/gather';
import type { Source } from '../sources/source';
import { effectsOn } from '../stats/effects';
import { evaluateStat, type Applied, type StatValue } from '../stats/evaluate';
import { nameFromId } from '../text';

/** All that follows from a character and a rulebook. */
export interface Sheet extends Judging {
  character: Character;
  /** Every stat of the whole character with its parts, by id in lower case. */
  stats: ReadonlyMap<string, StatValue>;
  problems: readonly Problem[];
  choices: readonly ChoiceState[];
  /** The keys of stored picks that nothing asks for now. */
  unusedPicks: () => string[];
  sources: readonly Source[];
  /** The effects on each stat, for those that are worked out for each weapon or spell. */
  effects: ReadonlyMap<string, readonly Applied[]>;
}

/** The player's own change to a stat, or to one weapon's or spell's. */
export const adjustmentFor = ({ adjustments }: Character, key: string, subject?: string): Adjustment | undefined =>
  adjustments?.findLast((one) => one.subject === subject && one.stat.toLowerCase() === key.toLowerCase());

/** The typed hit points stand at the paper's levels, and later levels add to them. */
function paperHitPoints(character: Character, rulebook: Rulebook): Applied | undefined {
  const typed = character.paper?.maxHp;
  if (typed === undefined) return undefined;
  const value = typed - statOf(derive(asOnPaper(character), rulebook), 'maxHp').value;
  return { effect: { stat: 'maxHp', op: 'add', value }, source: `To match the ${typed} on your paper sheet` };
}

function holdersOf(sources: readonly Source[]): Map<Feature, Source[]> {
  const holders = new Map<Feature, Source[]>();
  for (const source of sources) if (source.lasting) append(holders, source.entry, source);
  return holders;
}

/** Works out every stat with its parts, and the problems. It changes nothing, and remembers its last answers. */
export const derive = memo2((character: Character, given: Rulebook): Sheet => {
  const rulebook = withWriteIns(given, character.writeIns);
  const gathering = gather(character, rulebook);
  const { sources, asked } = gathering;
  const facts = factsOf(character, gathering, rulebook);
  const effects = effectsOn(character, sources, facts, rulebook);
  const fromPaper = paperHitPoints(character, rulebook);
  if (fromPaper) append(effects, 'maxhp', fromPaper);

  const stats = new Map<string, StatValue>();
  const divisions = new Set<string>();
  const scope: Scope = {
    stat: (key) => stats.get(key)?.value ?? 0,
    facts,
    subject: undefined,
    dividedByZero: (text) => divisions.add(text),
  };
  for (const [key, stat] of rulebook.statOrder) {
    if (!stat.per)
      stats.set(key, evaluateStat(stat, effects.get(key) ?? [], adjustmentFor(character, key), scope, rulebook));
  }

  const judging = { scope, rulebook, holders: holdersOf(sources) };
  const choices = reviewChoices(asked, character, judging);
  const problems = [
    ...buildProblems(character, scope, rulebook),
    ...gearProblems(character, scope, rulebook),
    ...inTurn(choices.filter(needsWork)).flatMap((choice) => [...choiceProblems(choice)]),
    ...unusedProblems(character, asked, rulebook),
    ...rulebook.problems,
    ...[...divisions].map((text): Problem => ({
      code: 'division-by-zero',
      severity: 'warning',
      message: `The formula "${text}" divides by zero, which counts as 0.`,
    })),
  ];
  if (gathering.overflowed) {
    problems.push({
      code: 'over-limit',
      severity: 'error',
      message: 'Entries grant each other more than a sheet can hold, so some are left out.',
    });
  }
  return {
    ...judging,
    character,
    stats,
    problems,
    choices,
    sources,
    effects,
    unusedPicks: () => unusedKeys(character, asked),
  };
});

/** One stat of a sheet, by its id in any letter case. One that the rulebook lacks is 0. */
export const statOf = (sheet: Sheet, id: string): StatValue =>
  sheet.stats.get(id.toLowerCase()) ?? { id, name: nameFromId(id), value: 0, parts: [] };

/** The stats of one group, in the packs' order. Those with no group are a table's own. */
export const statsIn = (sheet: Sheet, group: string | undefined): StatValue[] =>
  [...sheet.rulebook.stats].flatMap(([key, stat]) => (stat.group === group ? (sheet.stats.get(key) ?? []) : []));

/** What stands between a character and being complete: open choices and picks that no longer hold, in turn. */
export const stillToChoose = (sheet: Sheet): Problem[] =>
  sheet.problems.filter((problem) => problem.choice !== undefined);
