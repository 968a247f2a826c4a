import { rulesetName } from '@/content/rulesets';
import { addedProblems, askYourGm, displayName, shownName, type Character, type PackFile, type Sheet } from '@/engine';
import type { Party } from '@/files';
import type { App } from '@/store/app';
import { changesBetween, changeText, KEY_NUMBERS } from '@/store/changes';
import { updateOf, type Update } from '@/store/records';
import { underNewRules, withPack } from '@/ui/packs/following';
import { copyIn, follows } from '@/ui/packs/packs';
import { adjustmentText } from '@/ui/stats/adjustmentText';
import { counted } from '@/ui/words';

/** What a table plays by. With no ruleset, each member keeps their own. */
export interface TableRules {
  ruleset?: string;
  packs: readonly PackFile[];
}

/** A party's rules. */
export const rulesOf = ({ ruleset, stash }: Party): TableRules => ({ ruleset, packs: stash.packs ?? [] });

const packsLacking = (character: Character, { packs }: TableRules): PackFile[] =>
  packs.filter((pack) => !follows(character, pack));

/** Whether a character has yet to take up some of a table's rules. */
const isBehind = (character: Character, rules: TableRules): boolean =>
  (rules.ruleset ?? character.ruleset) !== character.ruleset || packsLacking(character, rules).length > 0;

/** A character under a table's rules. Their own packs stay, and so does anything that they use from an older copy. */
export function underRules(app: App, character: Character, rules: TableRules): Character {
  if (!isBehind(character, rules)) return character;
  const { library } = app.rules.getState();
  const start = { ...character, ruleset: rules.ruleset ?? character.ruleset };
  const next = packsLacking(character, rules).reduce((so, pack) => withPack(so, pack, library), start);
  return underNewRules(character, next, library);
}

/** The updates that bring some characters of the roster, as they are now, under a table's rules. */
export const takingUp = (app: App, ids: string[], rules: TableRules): Update[] =>
  ids.flatMap((id) => {
    const character = app.records.getState().characters.get(id)?.value;
    return character && isBehind(character, rules) ? updateOf(underRules(app, character, rules)) : [];
  });

const [MOST_NUMBERS, MOST_PROBLEMS] = [6, 2];

const firstOf = (lines: string[], most: number, noun: string): string[] =>
  lines.length > most ? [...lines.slice(0, most), counted(lines.length - most, `other ${noun}`)] : lines;

/** What other rules would change for a character, in a few words each. */
export function changesUnder(app: App, before: Character, after: Character): string[] {
  if (before === after) return [];
  const [was, is] = [app.sheetOf(before), app.sheetOf(after)];
  const shared = [...is.rulebook.stats.keys()].filter((id) => was.rulebook.stats.has(id));
  const numbers = [...changesBetween(was, is, KEY_NUMBERS), ...changesBetween(was, is, shared)].map(changeText);
  const problems = addedProblems(was.problems, is.problems).map(({ message }) => message);
  return [
    ...(before.ruleset === after.ruleset ? [] : [`${rulesetName(before.ruleset)} → ${rulesetName(after.ruleset)}`]),
    ...(after.packs ?? []).flatMap((pack) =>
      follows(before, pack) ? [] : `${copyIn(before, pack.id) ? 'The table’s copy of' : 'Gains'} ${displayName(pack)}`,
    ),
    ...firstOf([...new Set(numbers)], MOST_NUMBERS, 'number'),
    ...firstOf(problems, MOST_PROBLEMS, 'problem'),
  ];
}

/** All that a sheet has which the table's rules do not give it, and each rule that it breaks. */
export function beyondRules(sheet: Sheet, rules: TableRules): string[] {
  const { character, rulebook, problems } = sheet;
  const isTheTables = (id: string | undefined): boolean => rules.packs.some((pack) => pack.id === id);
  const accounted = new Set([
    ...(character.packs ?? []).map(({ name }) => name),
    ...sheet.sources.flatMap((source) =>
      isTheTables(rulebook.origins.get(source.entry)?.pack.id) ? shownName(source, sheet) : [],
    ),
  ]);
  const adjusted = (character.adjustments ?? []).map((one) => `By hand: ${adjustmentText(one, sheet)}`);
  return [
    ...((rules.ruleset ?? character.ruleset) === character.ruleset
      ? []
      : [`Plays by the ${rulesetName(character.ruleset)}`]),
    ...packsLacking(character, rules).map(
      (pack) => `${copyIn(character, pack.id) ? 'Has another copy of' : 'Lacks'} ${displayName(pack)}`,
    ),
    ...(character.packs ?? []).flatMap((pack) => (isTheTables(pack.id) ? [] : `Has the pack ${displayName(pack)}`)),
    ...askYourGm(sheet).flatMap(({ name, badge }) => (accounted.has(name) ? [] : `${name} (${badge})`)),
    ...adjusted,
    ...(character.options?.ignoreWeight ? ['Weight and containers only warn'] : []),
    ...problems.flatMap(({ severity, message }) => (severity === 'error' ? message : [])),
  ];
}
