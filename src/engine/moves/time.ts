import { orNothing } from '../collections';
import { readRoll, rollTotal } from '../dice';
import { seededDice } from '../seededDice';
import { lifeOf } from '../play/health';
import { ROUNDS, roundsText, runningOf, type RunningLine } from '../play/running';
import { stopped, withConcentration, withPlay, withRunning, withSpent } from '../play/state';
import { readStat } from '../rulebook/requiredStats';
import type { Character, PlayState } from '../schema/character';
import type { PlayEvent } from '../schema/duration';
import { hitDiceCounters, type Counter } from '../sheet/counters';
import { derive, type Sheet } from '../sheet/derive';
import { refillableCounters } from '../sheet/stowedCounters';
import { allOf, figure } from '../text';
import { LIMITS } from '../vocabulary';
import { numberFrom } from './checks';
import { Refused, type Handler, type Outcome } from './move';

/** An outcome with some of what was running ended, and a sentence about it. */
function ending({ character, message }: Outcome, lines: readonly RunningLine[]): Outcome {
  if (lines.length === 0) return { character, message };
  const told = `${allOf(lines.map(({ name }) => name))} ${lines.length === 1 ? 'ends' : 'end'}.`;
  return {
    character: lines.reduce((so, { key }) => stopped(so, key), character),
    message: `${message} ${told}`.trim(),
  };
}

const endedBy = (sheet: Sheet, ...events: PlayEvent[]): RunningLine[] =>
  runningOf(sheet).filter(
    ({ source, isOnSelf, isImposed }) =>
      isOnSelf && !isImposed && source.entry.lasts?.endsOn?.some((event) => events.includes(event)),
  );

/** An outcome without what an event ends, of all that was running on the sheet from before it. */
export const afterEvent = (outcome: Outcome, sheet: Sheet, event: PlayEvent): Outcome =>
  ending(outcome, endedBy(sheet, event));

/** An outcome without what lasted until this turn began. To act is to show that it has. */
export const onOwnTurn = (outcome: Outcome, sheet: Sheet): Outcome =>
  ending(
    outcome,
    runningOf(sheet).filter(({ source, roundsLeft }) => source.entry.lasts?.unit === 'next-turn' && roundsLeft === 1),
  );

/** Moves the clock, which runs only while something is timed. What a file left on with no time starts its whole span. */
function afterRounds(start: Outcome, sheet: Sheet, rounds: number): Outcome {
  const { clock = 0, running = {}, usedThisTurn } = start.character.play ?? {};
  const timed = runningOf(sheet).filter(({ roundsLeft, isImposed }) => roundsLeft !== undefined && !isImposed);
  const stamped = timed.reduce(
    (so, { key, record, roundsLeft = 0 }) =>
      withRunning(so, key, { ...record, until: Math.min(LIMITS.rounds, clock + roundsLeft) }),
    usedThisTurn ? withPlay(start.character, { usedThisTurn: undefined }) : start.character,
  );
  if (timed.length === 0 && Object.values(running).every(({ until }) => until === undefined))
    return { ...start, character: stamped };
  const character = withPlay(stamped, { clock: Math.min(LIMITS.rounds, clock + rounds) });
  return ending(
    { ...start, character },
    timed.filter(({ roundsLeft = 0 }) => roundsLeft <= rounds),
  );
}

/** Ends the character's turn: a round passes. */
export const endTurn: Handler<'endTurn'> = (character, _, { rulebook }) =>
  afterRounds({ character, message: 'Ended the turn.' }, derive(character, rulebook), 1);

/** Lets time pass without a rest. */
export const passTime: Handler<'passTime'> = (character, move, { rulebook }) => {
  const rounds = numberFrom(move.amount, { name: 'The time', min: 1, max: LIMITS.quantity }) * ROUNDS[move.unit];
  return afterRounds({ character, message: `Let ${roundsText(rounds)} pass.` }, derive(character, rulebook), rounds);
};

/** The conditions after a rest that takes one level off each that has levels. */
const eased = ({ play }: Character, { rulebook }: Sheet): PlayState['conditions'] =>
  orNothing(
    play?.conditions?.flatMap((one) => {
      const level = (one.level ?? 1) - 1;
      return rulebook.conditions.get(one.condition)?.levels === undefined ? one : level > 0 ? { ...one, level } : [];
    }),
  );

/** How much of each counter a rest gives back. Of the hit dice, the largest come back first. */
export function regainedByRest(sheet: Sheet, length: 'short' | 'long'): Map<Counter, number> {
  const hitDice = new Set(hitDiceCounters(sheet).map(({ key }) => key));
  let diceLeft = readStat(sheet.scope, 'rest.hitDice');
  const regained = (counter: Counter): number => {
    const { rest: by, spent, shortRestRegains } = counter;
    if (by === 'manual') return 0;
    if (length === 'short') return by === 'short' ? spent : Math.min(spent, shortRestRegains);
    if (!hitDice.has(counter.key)) return spent;
    const dice = Math.max(0, Math.min(spent, diceLeft));
    diceLeft -= dice;
    return dice;
  };
  return new Map(
    refillableCounters(sheet)
      .map((counter) => [counter, regained(counter)] as const)
      .filter(([, count]) => count > 0),
  );
}

/** Takes a rest, and its time passes. A long one also restores hit points and hit dice, and eases a condition that has levels. */
export const rest: Handler<'rest'> = (character, { length }, { rulebook }) => {
  const sheet = derive(character, rulebook);
  const life = lifeOf(sheet);
  if (life === 'dead') throw new Refused('dead', 'The dead cannot rest. Any healing brings this character back.');
  if (life === 'dying')
    throw new Refused('dying', 'You cannot rest while you are dying.', {
      label: 'Come round with 1 hit point, and rest',
      move: {
        type: 'batch',
        moves: [
          { type: 'heal', amount: 1 },
          { type: 'rest', length },
        ],
      },
    });
  const hasTag = (tag: string): boolean => sheet.sources.some(({ entry, off }) => !off && entry.tags?.includes(tag));
  const isLong = length === 'long';
  const rounds = isLong
    ? readStat(sheet.scope, 'rest.longHours') * ROUNDS.hours
    : readStat(sheet.scope, 'rest.shortMinutes') * ROUNDS.minutes;
  const passed = afterRounds(
    { character, message: isLong ? 'Took a long rest.' : 'Took a short rest. Spend hit dice to heal.' },
    sheet,
    Math.max(0, rounds),
  );
  const woken = derive(passed.character, rulebook);
  const over = endedBy(woken, 'short-rest', ...(isLong ? (['long-rest'] as const) : []));
  const { message, character: rested } = ending(passed, over);
  const refilled = [...regainedByRest(sheet, length)].reduce(
    (so, [{ key, spent }, count]) => withSpent(so, key, spent - count),
    rested,
  );
  if (!isLong)
    return {
      character: hasTag('short-rest-eases') ? withPlay(refilled, { conditions: eased(refilled, sheet) }) : refilled,
      message,
    };
  const slept = withPlay(withConcentration(refilled, undefined), {
    damage: undefined,
    tempHp: undefined,
    drained: undefined,
    extra: undefined,
    deathSaves: undefined,
    conditions: eased(refilled, sheet),
    inspiration: hasTag('long-rest-inspires') || character.play?.inspiration,
  });
  return { character: slept, message };
};

/** Brings back what returns at dawn, and rolls for it where that takes dice. */
export const dawn: Handler<'dawn'> = (character, { seed }, { rulebook }) => {
  const dice = seededDice(seed);
  const told: string[] = [];
  const next = refillableCounters(derive(character, rulebook)).reduce((so, { key, name, spent, dawnRegains }) => {
    if (dawnRegains === undefined || spent === 0) return so;
    const roll = readRoll(dawnRegains);
    const regained = Math.min(spent, roll ? rollTotal(roll, dice) : spent);
    told.push(`${name} regains ${figure(regained)}`);
    return withSpent(so, key, spent - regained);
  }, character);
  return { character: next, message: told.length > 0 ? `Dawn: ${allOf(told)}.` : 'Dawn brings nothing back.' };
};
