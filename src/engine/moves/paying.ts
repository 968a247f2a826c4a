import { own, sum, withKey } from '../collections';
import { countOf } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { inventoryOf } from '../gear/inventory';
import { lifeOf } from '../play/health';
import { INSPIRATION, inspirationName, leftOf, poolOf, shortfall, type Payment } from '../play/payments';
import { withPlay, withSpent } from '../play/state';
import type { Regain } from '../schema/activity';
import type { Character } from '../schema/character';
import { countersOf, slotWays, type Counter } from '../sheet/counters';
import { derive, statsIn, type Sheet } from '../sheet/derive';
import type { Source } from '../sources/source';
import { figure } from '../text';
import { LIMITS } from '../vocabulary';
import { amountFrom, entryFrom, numberFrom } from './checks';
import { Refused, type Context, type Handler, type Outcome } from './move';

/** A message about what is left of a counter, with what follows if its last use has just gone. */
const withWarning = (message: string, { max, spent, whenEmptied }: Counter, spentNow: number): string =>
  whenEmptied && spent < max && spentNow >= max ? `${message} ${whenEmptied}` : message;

/** Sets how much of a counter is spent. */
export const spend: Handler<'spend'> = (character, move, { rulebook }) => {
  const sheet = derive(character, rulebook);
  const counter = entryFrom(countersOf(sheet), move.key, 'counter');
  const lack = shortfall(counter, move.spent - counter.spent);
  if (lack && !Number.isNaN(move.spent)) throw new Refused('none-left', lack);
  const spent = amountFrom(move.spent, 'What is spent', 0);
  if (spent > counter.spent && lifeOf(sheet) === 'dead')
    throw new Refused('dead', `The dead cannot spend ${counter.name}.`);
  return {
    character: withSpent(character, counter.key, spent),
    message: withWarning(`${counter.name}: ${counter.max - spent} of ${counter.max} left.`, counter, spent),
  };
};

/** Gains or spends Inspiration. */
export const setInspiration: Handler<'setInspiration'> = (character, { on }, { rulebook }) => ({
  character: withPlay(character, { inspiration: on || undefined }),
  message: `${on ? 'Gained' : 'Spent'} ${inspirationName(derive(character, rulebook))}.`,
});

/** Sets the experience points. */
export const setExperience: Handler<'setExperience'> = (character, move) => {
  const points = numberFrom(move.points, { name: 'Experience', min: 0, max: LIMITS.copper });
  return {
    character: withPlay(character, { experience: points || undefined }),
    message: `${figure(points)} experience points.`,
  };
};

/** Makes a payment, or refuses it. */
export function paid(
  character: Character,
  { key, counter, amount, item, blocked, label, also }: Payment,
  context: Context,
): Outcome {
  const { run } = context;
  if (blocked) throw new Refused('none-left', blocked);
  if (key === INSPIRATION) return run(character, { type: 'setInspiration', on: false });
  if (item !== undefined) {
    const next = run(character, { type: 'discard', id: item, quantity: amount }).character;
    const rest = inventoryOf(next).get(item)?.owned;
    return { character: next, message: `${label}: ${rest ? (rest.quantity ?? 1) : 'none'} left.` };
  }
  if (!counter) return { character, message: '' };
  return {
    character: withSpent(
      also ? paid(character, also, context).character : character,
      counter.key,
      counter.spent + amount,
    ),
    message: withWarning(`${counter.name}: ${leftOf(counter) - amount} left.`, counter, counter.spent + amount),
  };
}

/** Spent slots whose levels add up to no more than a sum: those that the player named, or else the highest that fit. */
export function slotsToRegain(sheet: Sheet, total: number, highest: number, named?: readonly number[]): Counter[] {
  const pact = new Set(statsIn(sheet, 'pact').map(({ id }) => id));
  const spent = slotWays(sheet).flatMap((way) =>
    way.level > highest || pact.has(way.counter.key) ? [] : Array.from({ length: way.counter.spent }, () => way),
  );
  if (named && sum(named, (level) => level) > total)
    throw new Refused('bad-number', `The slots can add up to ${total} levels at most.`);
  let left = total;
  const wanted =
    named ?? spent.toReversed().flatMap(({ level }) => (level <= left && (left -= level) >= 0 ? level : []));
  return wanted.map((level) => {
    const at = spent.findIndex((way) => way.level === level);
    if (at === -1) throw new Refused('nothing-to-do', `No spent level ${level} slot can come back this way.`);
    return (spent.splice(at, 1)[0] as (typeof spent)[number]).counter;
  });
}

/** Gives back something that was spent. Its message is empty if there was nothing to give back. */
export function regained(
  sheet: Sheet,
  { what, pool, ...limits }: Regain,
  source: Source,
  scope: Scope,
  slots?: readonly number[],
): Outcome {
  const { character } = sheet;
  const [amount, upTo] = limitsOf(limits, scope);
  if (what === 'inspiration')
    return {
      character: withPlay(character, { inspiration: true }),
      message: character.play?.inspiration ? '' : `Gained ${inspirationName(sheet)}.`,
    };
  const slot = what === 'slot' || what === 'new-slot' ? statsIn(sheet, 'slots')[amount - 1] : undefined;
  const counters = countersOf(sheet);
  if (slot && what === 'new-slot' && !counters.get(slot.id)?.spent) {
    const extra = withKey(character.play?.extra, slot.id, (own(character.play?.extra, slot.id) ?? 0) + 1);
    return { character: withPlay(character, { extra }), message: `Made a level ${amount} slot.` };
  }
  const backs = new Map<Counter | undefined, number>();
  if (slot) backs.set(counters.get(slot.id), 1);
  if (what === 'pact-slots') for (const { id } of statsIn(sheet, 'pact')) backs.set(counters.get(id), amount);
  if (what === 'slot-levels')
    for (const one of slotsToRegain(sheet, amount, upTo, slots)) backs.set(one, (backs.get(one) ?? 0) + 1);
  const counter = what === 'uses' && poolOf(source, pool, sheet);
  if (counter) backs.set(counter, Math.min(amount, upTo - leftOf(counter)));
  return [...backs].reduce<Outcome>(
    (so, [one, most]) => {
      const count = Math.min(most, one?.spent ?? 0);
      if (!one || count <= 0) return so;
      return {
        character: withSpent(so.character, one.key, one.spent - count),
        message: `${so.message} ${one.name}: ${leftOf(one) + count} left.`.trim(),
      };
    },
    { character, message: '' },
  );
}

/** How much comes back, and up to what. What is not stated has no limit. */
export function limitsOf({ amount, upTo }: Pick<Regain, 'amount' | 'upTo'>, scope: Scope): [number, number] {
  const limit = (one: Regain['amount']): number => (one === undefined ? Infinity : countOf(one, scope));
  return [limit(amount), limit(upTo)];
}
