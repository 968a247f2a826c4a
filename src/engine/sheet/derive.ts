import { asOnPaper } from '../character/paper';
import { buildProblems } from '../character/problems';
import type { OptionContext } from '../choices/options';
import { choiceProblems, inChoosingOrder, needsWork, reviewChoices, type ChoiceState } from '../choices/review';
import { unusedKeys, unusedProblems } from '../choices/unused';
import { append, groupBy } from '../collections';
import { allyProblems, bodyOf } from '../creatures/bodies';
import { reshape, settledStats, shapeOn, withGearAway, type Shape } from '../creatures/shape';
import { formOf } from '../creatures/statBlock';
import type { Scope } from '../formula/scope';
import { gearProblems } from '../gear/problems';
import { memo, memoLatest } from '../memo';
import type { Problem } from '../problem';
import { withWriteIns } from '../rulebook/assemble';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Adjustment, Character } from '../schema/character';
import { factsOf, gather } from '../sources/gather';
import type { Gathering } from '../sources/Gathering';
import { furtherLapses, timedOut } from '../sources/lapses';
import type { Lapses, Source } from '../sources/source';
import { effectsOn, passingChanges } from '../stats/effects';
import { evaluateStat, type Applied, type StatValue } from '../stats/evaluate';
import { planFor, statPlans } from '../stats/plans';
import { certainEdge, rolledAs, rollEffectsOf, type AppliedRoll } from '../stats/rollEffects';
import { nameFromId } from '../text';

/** All that follows from a character and a rulebook. */
export interface Sheet extends OptionContext {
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
  /** Everything that changes the character's rolls. */
  rollEffects: readonly AppliedRoll[];
  lapses: Lapses;
  /** Set while the character is a creature. The numbers are then the shape's, and the problems the true form's. */
  shape?: Shape;
}

/** Adjustments by subject and then by stat. Of two on one number, the later counts. */
const adjustmentsBy = memo((adjustments: readonly Adjustment[]) => {
  const byStat = (same: Adjustment[]): Map<string, Adjustment> =>
    new Map(same.map((one) => [one.stat.toLowerCase(), one]));
  return new Map([...groupBy(adjustments, ({ subject }) => subject)].map(([subject, same]) => [subject, byStat(same)]));
});

/** The player's own change to a stat, or to one weapon's or spell's. */
export const adjustmentFor = ({ adjustments }: Character, key: string, subject?: string): Adjustment | undefined =>
  adjustments && adjustmentsBy(adjustments).get(subject)?.get(key.toLowerCase());

/** The typed hit points stand at the paper's levels, and later levels add to them. */
function paperHitPoints(character: Character, rulebook: Rulebook): Applied | undefined {
  const typed = character.paper?.maxHp;
  if (typed === undefined) return undefined;
  const value = typed - readStat(derive(asOnPaper(character), rulebook).scope, 'maxHp');
  return {
    plan: planFor({ stat: 'maxHp', op: 'add', value }, rulebook),
    source: `To match the ${typed} on your paper sheet`,
  };
}

type Numbers = Pick<Sheet, 'stats' | 'scope' | 'effects' | 'rollEffects'> & {
  gathering: Gathering;
  divisions: Set<string>;
};

/** A shape, with the creature's own sheet and the stats that need no working out. */
interface Shaping {
  shape: Shape;
  alone: Sheet;
  settled: ReadonlyMap<string, StatValue | undefined>;
}

function numbersOf(character: Character, rulebook: Rulebook, lapses: Lapses, shaping?: Shaping): Numbers {
  const gathering = gather(character, rulebook, lapses, formOf(shaping?.alone.character ?? character), shaping?.shape);
  const facts = factsOf(character, gathering, rulebook);
  facts.damage = shaping?.shape.damage ?? facts.damage;
  const effects = effectsOn(character, gathering.sources, facts, rulebook);
  const rollEffects = rollEffectsOf(gathering.sources, rulebook);
  const fromPaper = paperHitPoints(character, rulebook);
  if (fromPaper) append(effects, 'maxhp', fromPaper);
  if (shaping) reshape(effects, shaping.shape, shaping.alone, rulebook);

  const stats = new Map<string, StatValue>();
  const divisions = new Set<string>();
  const scope: Scope = {
    stat: (key) => stats.get(key)?.value ?? 0,
    facts,
    subject: undefined,
    edge: (key) => {
      const stat = stats.get(key);
      return stat && rollEffects.length > 0
        ? certainEdge(
            rolledAs(stat, (inner) => stats.get(inner)),
            rollEffects,
            scope,
          )
        : 0;
    },
    dividedByZero: (text) => divisions.add(text),
  };
  const isAdjusted = character.adjustments !== undefined;
  for (const stat of statPlans(rulebook)) {
    if (stat.per) continue;
    const adjustment = isAdjusted ? adjustmentFor(character, stat.key) : undefined;
    const own = effects.get(stat.key) ?? [];
    const shared = stat.follows ? passingChanges(effects.get(stat.follows) ?? [], own) : undefined;
    stats.set(stat.key, shaping?.settled.get(stat.key) ?? evaluateStat(stat, own, adjustment, scope, rulebook, shared));
  }
  return { gathering, effects, rollEffects, stats, scope, divisions };
}

/** One lapse can bring another: 0 hit points bring a condition, which ends a switch. Homebrew can chain them without end. */
const MOST_PASSES = 6;

function settledNumbers(character: Character, rulebook: Rulebook): Numbers {
  let lapses = timedOut(character);
  for (let passes = 1; ; passes++) {
    const numbers = numbersOf(character, rulebook, lapses);
    // With facts of their own, what the lapses read is not taken for what the numbers hang on.
    const scope = { ...numbers.scope, facts: { ...numbers.scope.facts } };
    const more = furtherLapses(lapses, character, numbers.gathering.sources, scope, rulebook);
    if (!more || passes === MOST_PASSES) return numbers;
    lapses = more;
  }
}

function trueFormOf(character: Character, given: Rulebook): Sheet {
  const rulebook = formOf(character) ? given : withWriteIns(given, character.writeIns);
  const { gathering, effects, rollEffects, stats, scope, divisions } = settledNumbers(character, rulebook);
  const { sources, asked, lapses } = gathering;
  const context = { scope, rulebook, holders: gathering.holders };
  const choices = reviewChoices(asked, character, context);
  const problems = [
    ...buildProblems(character, scope, rulebook),
    ...gearProblems(character, scope, rulebook),
    ...inChoosingOrder(choices.filter(needsWork)).flatMap((choice) => [...choiceProblems(choice)]),
    ...unusedProblems(character, asked, rulebook),
    ...rulebook.problems,
    ...[...divisions].map((text): Problem => ({
      code: 'division-by-zero',
      severity: 'warning',
      message: `The formula "${text}" divides by zero, which counts as 0.`,
      cause: { entry: `the formula "${text}"`, reason: 'divides by zero, which counts as 0' },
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
    scope,
    rulebook,
    holders: gathering.holders,
    character,
    stats,
    problems,
    choices,
    sources,
    effects,
    rollEffects,
    lapses,
    unusedPicks: () => unusedKeys(character, asked),
  };
}

function inShape(shape: Shape): Sheet {
  const { trueForm, creature, gear } = shape;
  const { character, rulebook, lapses } = trueForm;
  const body = gear === 'wear' ? character : withGearAway(character);
  // The creature suffers the same conditions, so that its better bonus does not cancel Exhaustion.
  const alone = deriveOnce(bodyOf(creature, trueForm, { play: { conditions: character.play?.conditions } }), rulebook);
  const settled = settledStats(shape, numbersOf(body, rulebook, lapses).stats, alone);
  const { gathering, effects, rollEffects, stats, scope } = numbersOf(body, rulebook, lapses, {
    shape,
    alone,
    settled,
  });
  const { sources, holders, asked } = gathering;
  const choices = trueForm.choices.map((state) => {
    const same = asked.find(({ key }) => key === state.key);
    return same
      ? { ...state, by: same.by, picks: state.picks.map((pick, at) => ({ ...pick, ...same.picks[at] })) }
      : state;
  });
  return { ...trueForm, effects, rollEffects, stats, scope, sources, holders, choices, shape };
}

/** `derive` without its memory, for sheets that would push the character's own out of it. */
export function deriveOnce(character: Character, rulebook: Rulebook): Sheet {
  const sheet = trueFormOf(character, rulebook);
  if (formOf(character)) return { ...sheet, problems: [], choices: [] };
  if (character.allies) sheet.problems = [...sheet.problems, ...allyProblems(sheet, deriveOnce)];
  const shape = shapeOn(sheet);
  return shape ? inShape(shape) : sheet;
}

/** Saving stamps a character with the time, which changes no number. */
function isSameButForStamp(one: Character, other: Character): boolean {
  const agree = (field: string): boolean =>
    field === 'editedAt' || one[field as keyof Character] === other[field as keyof Character];
  return (
    one === other ||
    (one.carried === other.carried && formOf(one) === formOf(other) && Object.keys({ ...one, ...other }).every(agree))
  );
}

const SHEETS_KEPT = 12;

const workedOut = memoLatest(
  SHEETS_KEPT,
  deriveOnce,
  ([one, rulebook], [other, otherRulebook]) => rulebook === otherRulebook && isSameButForStamp(one, other),
);

/** Works out every stat with its parts, and the problems. It changes nothing, and remembers its last answers. */
export const derive = memoLatest(SHEETS_KEPT, (character: Character, rulebook: Rulebook): Sheet => {
  const sheet = workedOut(character, rulebook);
  return sheet.character === character ? sheet : { ...sheet, character };
});

/** One stat of a sheet, by its id in any letter case. One that the rulebook lacks is 0. */
export const statOf = (sheet: Sheet, id: string): StatValue =>
  sheet.stats.get(id.toLowerCase()) ?? { id, name: nameFromId(id), value: 0, parts: [] };

const groupsOf = memo(({ stats }: Rulebook) => groupBy(stats.keys(), (key) => stats.get(key)?.group));

/** The stats of one group, in the packs' order. Those with no group are a table's own. */
export const statsIn = (sheet: Sheet, group: string | undefined): StatValue[] =>
  (groupsOf(sheet.rulebook).get(group) ?? []).flatMap((key) => sheet.stats.get(key) ?? []);

/** What stands between a character and being complete: open choices and picks that no longer hold, in turn. */
export const stillToChoose = (sheet: Sheet): Problem[] =>
  sheet.problems.filter((problem) => problem.choice !== undefined);
