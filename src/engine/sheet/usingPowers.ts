import type { Roll } from '../dice';
import type { Move } from '../moves/move';
import { castingWays, FREE } from '../play/castingWays';
import { isReady, type Source } from '../sources/source';
import { usualRolls } from './casting';
import { slotWays, type Counter } from './counters';
import type { Sheet } from './derive';
import type { FeatureLine } from './features';
import type { PowerLine } from './powers';

/** One way to pay for a spell. */
export interface Way {
  label: string;
  /** The level that the spell is cast at. */
  level: number;
  counter?: Counter;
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

/** The level that a character would first cast a spell at, which for a pact slot or an item may be above the spell's own. */
export const usualLevel = (line: PowerLine, sheet: Sheet): number =>
  castingWays(sourcesOf(line, sheet), sheet)[0]?.level ?? line.spell?.level ?? 0;

/** A spell's dice when it is cast at a level. A slot pays for it wherever one can, unless told otherwise. */
export const rollsAt = ({ casting }: PowerLine, level: number, isSlot?: boolean): Roll[] =>
  casting ? usualRolls(casting.at(level, isSlot)) : [];

/** How many beams, darts or rays a spell has when it is cast at a level. */
export const shotsAt = ({ casting }: PowerLine, level: number): number => casting?.at(level).shots ?? 1;

/** Casting as one move: it pays, starts concentrating, and turns on the effects of a spell cast on oneself. */
export const castMove = ({ entry }: PowerLine, { level, counter }: Way, onSelf: boolean, _sheet?: Sheet): Move => ({
  type: 'cast',
  power: entry.id,
  pay: counter?.key ?? FREE,
  level,
  onSelf,
});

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
