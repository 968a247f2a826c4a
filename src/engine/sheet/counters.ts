import { knownClasses } from '../character/levels';
import { groupBy, own, sum } from '../collections';
import { countOf, holds } from '../formula/compile';
import { describeItem } from '../gear/describeItem';
import { memo } from '../memo';
import { readStat } from '../rulebook/requiredStats';
import type { Uses } from '../schema/feature';
import { isReady, sourceName, usesKey, type Source } from '../sources/source';
import { statsIn, type Sheet } from './derive';

/** Something that is spent in play and regained by rest. */
export interface Counter {
  /** What `play.spent` stores it under. */
  key: string;
  name: string;
  max: number;
  spent: number;
  rest: Uses['rest'];
  /** How many a short rest brings back, of those that a long rest refills. */
  shortRestRegains: number;
  /** What dawn brings back: dice, a number or `all`. */
  dawnRegains?: string;
  note?: string;
  /** What the player is told on spending the last. */
  whenEmptied?: string;
}

/** The counter that is stored under a key. Several copies of an item have the uses of them all. */
export function counter(sheet: Sheet, key: string, owner: string, uses: Uses, copies = 1): Counter {
  const { max, rest, shortRestRegains = 0, dawnRegains, whenEmptied, called: name = owner } = uses;
  const atDawn = dawnRegains === 'all' ? 'Back at dawn' : dawnRegains && `Regains ${dawnRegains} at dawn`;
  const note = [atDawn, uses.note].filter(Boolean).join('. ') || undefined;
  const most = countOf(max, sheet.scope) * copies + (own(sheet.character.play?.extra, key) ?? 0);
  const spent = Math.min(most, own(sheet.character.play?.spent, key) ?? 0);
  return {
    key,
    name,
    max: most,
    spent,
    rest,
    shortRestRegains: countOf(shortRestRegains, sheet.scope),
    dawnRegains,
    note,
    whenEmptied,
  };
}

/** What a source is called on the sheet. An item goes by its full name. */
export const shownName = (source: Source, sheet: Sheet): string =>
  source.item ? describeItem(source.item.owned, sheet.rulebook).name : source.entry.name;

/** Whether an entry has uses to count, as things stand. */
export const isCounted = ({ uses }: { uses?: Uses }, { scope }: Sheet): boolean =>
  uses !== undefined && holds(uses.if, scope);

/** The counters that one source brings: its entry's own uses, and the free uses that came with it. */
export function countersFrom(source: Source, sheet: Sheet): Counter[] {
  const { entry, key, kind, freeUses, parent, item } = source;
  if (!isReady(source) || kind === 'effect') return [];
  const counters =
    entry.uses && isCounted(entry, sheet) && !source.copyOf
      ? [counter(sheet, usesKey(source), shownName(source, sheet), entry.uses, item?.view.quantity)]
      : [];
  if (freeUses)
    counters.push(counter(sheet, `${key}/free`, `${entry.name}${parent ? ` (${sourceName(parent)})` : ''}`, freeUses));
  return counters;
}

/** Spell slots by level, then Pact Magic slots. Levels with none are left out. */
export const slotsOf = memo((sheet: Sheet): Counter[] => {
  const slots = statsIn(sheet, 'slots').map(({ id, name, value }) =>
    counter(sheet, id, name, { max: value, rest: 'long' }),
  );
  const note = `level ${readStat(sheet.scope, 'pactSlotLevel')}`;
  const pact = statsIn(sheet, 'pact').map(({ id, name, value }) =>
    counter(sheet, id, name, { max: value, rest: 'short', note }),
  );
  return [...slots, ...pact].filter(({ max }) => max > 0);
});

/** Each kind of slot that a character has, with its level, the lowest first. */
export function slotWays(sheet: Sheet): { counter: Counter; level: number; label: string }[] {
  const ids = statsIn(sheet, 'slots').map(({ id }) => id);
  return slotsOf(sheet)
    .map((counter) => {
      const plain = ids.indexOf(counter.key) + 1;
      const level = plain || readStat(sheet.scope, 'pactSlotLevel');
      return { counter, level, label: `Level ${level} ${plain ? 'slot' : 'pact slot'}` };
    })
    .sort((one, other) => one.level - other.level);
}

/** Hit dice by size, the largest first. */
export const hitDiceCounters = (sheet: Sheet): (Counter & { sides: number })[] =>
  [...groupBy(knownClasses(sheet.character, sheet.rulebook), ({ entry }) => entry.hitDie)]
    .sort(([one], [other]) => other - one)
    .map(([sides, classes]) => ({
      ...counter(sheet, `hit-dice:d${sides}`, `Hit dice (d${sides})`, {
        max: sum(classes, ({ levels }) => levels.level),
        rest: 'long',
      }),
      sides,
    }));

/** Every counter of a character, by key. */
export const countersOf = (sheet: Sheet): ReadonlyMap<string, Counter> => {
  const all = [
    ...slotsOf(sheet),
    ...hitDiceCounters(sheet),
    ...sheet.sources.flatMap((source) => countersFrom(source, sheet)),
  ];
  return new Map(all.map((one) => [one.key, one]));
};

/** A character's hit points in play. */
export function hitPointsOf(sheet: Sheet): { max: number; current: number; temporary: number } {
  const max = Math.max(0, readStat(sheet.scope, 'maxHp'));
  const { damage = 0, tempHp = 0 } = sheet.character.play ?? {};
  return { max, current: Math.max(0, max - (sheet.shape?.damage ?? damage)), temporary: tempHp };
}
