import { diceCount, readRoll, type Roll } from '../dice';
import type { Move } from '../moves/move';
import { isReady, type Source } from '../sources/source';
import { slotsOf, type Counter } from './counters';
import { statOf, statsIn, type Sheet } from './derive';
import type { FeatureLine } from './features';
import type { PowerLine } from './powers';

/** One way to pay for a spell. */
export interface Way {
  label: string;
  /** The level that the spell is cast at. */
  level: number;
  counter?: Counter;
}

/** Each kind of slot that a character has, with its level, the lowest first. */
export function slotWays(sheet: Sheet): Required<Way>[] {
  const ids = statsIn(sheet, 'slots').map(({ id }) => id);
  return slotsOf(sheet)
    .map((counter) => {
      const plain = ids.indexOf(counter.key) + 1;
      const level = plain || statOf(sheet, 'pactSlotLevel').value;
      return { counter, level, label: `Level ${level} ${plain ? 'slot' : 'pact slot'}` };
    })
    .sort((one, other) => one.level - other.level);
}

/** The ways in which a character has a power ready. */
const sourcesOf = ({ entry }: PowerLine, sheet: Sheet): Source[] =>
  sheet.sources.filter((source) => source.entry === entry && isReady(source));

/** The keys of the items that cast a spell. */
export const itemsCasting = (line: PowerLine, sheet: Sheet): string[] =>
  sourcesOf(line, sheet).flatMap(({ parent }) => (parent?.item ? parent.key : []));

/** The levels at which a character's items cast a spell, the lowest first. */
export function itemWays(line: PowerLine, sheet: Sheet): Way[] {
  const levels = sourcesOf(line, sheet).flatMap(({ parent, terms }) => {
    if (!parent?.item) return [];
    const lowest = terms?.castAt ?? line.spell?.level ?? 0;
    return Array.from({ length: Math.max(0, (terms?.castUpTo ?? 0) - lowest) + 1 }, (_, step) => lowest + step);
  });
  return [...new Set(levels)]
    .sort((one, other) => one - other)
    .map((level) => ({ level, label: level > 0 ? `From an item, at level ${level}` : 'From an item' }));
}

/** The free uses and slots that can pay for a spell. One that is unprepared, or only an item's, takes no slot. */
export function waysToCast(line: PowerLine, sheet: Sheet): Required<Way>[] {
  const level = line.spell?.level ?? 0;
  const takesSlots = level > 0 && sourcesOf(line, sheet).some(({ parent }) => !parent?.item);
  return [
    ...line.counters.map((counter) => ({ label: counter.name, level, counter })),
    ...(takesSlots ? slotWays(sheet).filter((way) => way.level >= level) : []),
  ];
}

/** The lowest level that a character can cast a spell at, which for a pact slot or an item may be above the spell's own. */
export const usualLevel = (line: PowerLine, sheet: Sheet): number =>
  (waysToCast(line, sheet)[0] ?? itemWays(line, sheet)[0])?.level ?? line.spell?.level ?? 0;

/** A spell's dice when it is cast at a level. The extra dice join those of their own size. */
export function rollsAt({ spell, casting }: PowerLine, level: number): Roll[] {
  if (!spell || !casting?.roll) return [];
  const step = readRoll(spell.upcast ?? '');
  const steps = Math.max(0, level - spell.level);
  const rolls = [casting.roll, ...casting.moreRolls];
  if (!step || steps === 0) return rolls;
  const extra = { count: diceCount(step.count * steps), sides: step.sides, bonus: step.bonus * steps };
  if (!rolls.some(({ sides }) => sides === step.sides)) return [...rolls, extra];
  return rolls.map((roll) =>
    roll.sides === step.sides
      ? { ...roll, count: diceCount(roll.count + extra.count), bonus: roll.bonus + extra.bonus }
      : roll,
  );
}

/** How many beams, darts or rays a spell has when it is cast at a level. */
export const shotsAt = ({ spell, casting }: PowerLine, level: number): number =>
  (casting?.shots ?? 1) + (spell?.shots ? Math.max(0, level - spell.level) : 0);

/** Casting as one move: it pays, starts concentrating, and turns on the effects of a spell cast on oneself. */
export function castMove(line: PowerLine, { level, counter }: Way, onSelf: boolean, sheet: Sheet): Move {
  const { name, entry, spell } = line;
  const moves: Move[] = [];
  const told = [`Cast ${name}${level > (spell?.level ?? 0) ? ` at level ${level}` : ''}.`];
  if (counter) {
    moves.push({ type: 'spend', key: counter.key, spent: counter.spent + 1 });
    told.push(`${counter.name}: ${counter.max - counter.spent - 1} left.`);
  }
  if (spell?.concentration) {
    // Even a second casting of the same spell ends the first.
    moves.push({ type: 'concentrate', power: null }, { type: 'concentrate', power: entry.id });
    const ended = sheet.rulebook.powers.get(sheet.character.play?.concentration ?? '');
    told.push(ended && ended !== entry ? `Concentrating, so ${ended.name} ends.` : 'Concentrating.');
  }
  if (line.switch && onSelf) moves.push({ type: 'toggle', key: line.switch.key, on: true });
  return { type: 'batch', moves, message: told.join(' ') };
}

/** Turning a feature on takes one of its uses. A spell is paid for by casting, and an item's charges vary. */
export function switchMove({ name, kind, entry, counters: [uses] }: FeatureLine, key: string, on: boolean): Move {
  const toggle: Move = { type: 'toggle', key, on };
  if (!on || !uses || kind === 'item' || 'spell' in entry) return toggle;
  return {
    type: 'batch',
    moves: [{ type: 'spend', key: uses.key, spent: uses.spent + 1 }, toggle],
    message: `${name} is on: ${uses.max - uses.spent - 1} of ${uses.max} left.`,
  };
}
