import {
  allOf,
  capitalize,
  describeItem,
  groupBy,
  handOver,
  inCoins,
  inventoryOf,
  isCoin,
  LIMITS,
  moneyText,
  numberFrom,
  packedPlace,
  Refused,
  rollHoard,
  seededDice,
  stackName,
  sum,
  type Holder,
  type ItemSpec,
  type Library,
  type Move,
  type Owned,
} from '@/engine';
import type { Party } from '@/files';
import { isInStash, type Handler } from './request';
import { holderAt, holderName, moved, STASH, withHolder, type Means, type Table } from './table';

const LOOSE = { place: 'stash' } as const;

/** Hands an item from a member or the stash to another. */
export const give: Handler<'give'> = (table, request, { library, newId }) => {
  const { from, to, id, quantity, place = to === STASH ? LOOSE : undefined } = request;
  if (from === to) throw new Refused('nothing-to-do', 'It is there already.');
  if (to === STASH && place && !isInStash(place)) throw new Refused('wrong-place', 'The stash has no such place.');
  const sideOf = (holder: string): Holder => ({
    character: holderAt(table, holder),
    rulebook: library(holderAt(table, holder)),
  });
  const result = handOver(sideOf(from), sideOf(to), { id, quantity, place }, newId);
  const [giver, taker] = [holderName(table, from), holderName(table, to)];
  if (!result.ok) {
    const { side, refusal } = result;
    // The engine's own remedies are those of somebody who carries things.
    const remedy =
      to === STASH && side === 'taker' && place !== LOOSE && result.remedy
        ? { label: 'Put it loose in the stash', place: LOOSE }
        : result.remedy;
    return {
      message: `${capitalize(side === 'giver' ? giver : taker)}: ${refusal.message}`,
      hint: refusal.code === 'unknown-entry' ? 'The table’s rules can give everybody the same packs.' : undefined,
      remedy: remedy && { label: remedy.label, request: { ...request, type: 'give', place: remedy.place } },
    };
  }
  const message =
    from === STASH
      ? `${taker} took ${result.what} from the stash.`
      : to === STASH
        ? `${giver} put ${result.what} in the stash.`
        : `${giver} gave ${result.what} to ${taker}.`;
  return { ...withHolder(withHolder(table, from, result.giver), to, result.taker), message };
};

/** Every stack of coins in the stash, in its bags too. */
export const coinsIn = ({ stash }: Party, library: Library): Owned[] =>
  [...inventoryOf(stash).values()].flatMap(({ owned }) => (isCoin(describeItem(owned, library(stash))) ? owned : []));

const afterMoves = (table: Table, holder: string, moves: Move[], means: Means): Table =>
  withHolder(table, holder, moved(table, holder, { type: 'batch', moves }, means).character);

/** Each kind of coin is shared as it is. The odd ones are changed, and only what no coin can share stays. */
export const splitCoins: Handler<'splitCoins'> = (table, request, means) => {
  const members = [...new Set(request.members)].filter((member) => member !== STASH);
  if (members.length === 0) throw new Refused('nothing-to-do', 'Choose who gets a share.');
  const rulebook = means.library(table.party.stash);
  const worthOf = (lots: { item: string; quantity?: number }[]): number =>
    sum(lots, (lot) => describeItem(lot, rulebook).valueCp);
  const coins = coinsIn(table.party, means.library);
  const whole = [...groupBy(coins, ({ item }) => item)]
    .map(([item, stacks]) => ({ item, quantity: Math.floor(sum(stacks, (one) => one.quantity ?? 1) / members.length) }))
    .filter(({ quantity }) => quantity > 0);
  const odd = worthOf(coins) - worthOf(whole) * members.length;
  const share = [...whole, ...inCoins(Math.floor(odd / members.length), rulebook)];
  if (share.length === 0) throw new Refused('nothing-to-do', 'The stash has too few coins to split.');
  const left = worthOf(coins) - worthOf(share) * members.length;
  const change = inCoins(left, rulebook);
  if (worthOf(change) !== left) throw new Refused('no-change', `No coins in these rules add up to ${moneyText(left)}.`);

  const emptied = afterMoves(
    table,
    STASH,
    [
      ...coins.map(({ id }): Move => ({ type: 'discard', id })),
      ...change.map((spec): Move => ({ type: 'addItem', spec, to: LOOSE, free: true })),
    ],
    means,
  );
  const lots = members.flatMap((member) => share.map((spec) => ({ member, spec })));
  const paid = lots.reduce((so, { member, spec }) => {
    const character = holderAt(so, member);
    const to = packedPlace(character, { id: '', ...spec }, means.library(character));
    return afterMoves(so, member, [{ type: 'addItem', spec, to, free: true }], means);
  }, emptied);
  const who = allOf(members.map((member) => holderName(table, member)));
  const stays = left > 0 ? ` ${moneyText(left)} stays in the stash.` : '';
  return { ...paid, message: `${who} ${members.length > 1 ? 'each ' : ''}got ${moneyText(worthOf(share))}.${stays}` };
};

/** Rolls a level's hoard into the stash. */
export const rollLoot: Handler<'rollLoot'> = (table, request, means) => {
  const level = numberFrom(request.level, { name: 'The level', min: 1, max: LIMITS.level });
  const rulebook = means.library(table.party.stash);
  const specs = rollHoard(level, seededDice(request.seed), rulebook);
  if (specs.length === 0) throw new Refused('nothing-to-do', `These rules found no loot for level ${level}.`);
  const moves = specs.map((spec): Move => ({ type: 'addItem', spec, to: LOOSE, free: true }));
  const names = [...groupBy(specs, (spec) => describeItem(spec, rulebook).name).values()].map((like) =>
    stackName(
      describeItem({ ...(like[0] as ItemSpec), quantity: sum(like, ({ quantity = 1 }) => quantity) }, rulebook),
    ),
  );
  return { ...afterMoves(table, STASH, moves, means), message: `Loot for level ${level}: ${allOf(names)}.` };
};

const STASH_MOVES: ReadonlySet<Move['type']> = new Set([
  'addItem',
  'moveItem',
  'discard',
  'split',
  'merge',
  'editItem',
]);

/** Adds, packs, splits, renames or throws away something in the stash. */
export const inStash: Handler<'inStash'> = (table, { move }, means) => {
  if (!STASH_MOVES.has(move.type) || ('to' in move && !isInStash(move.to)))
    throw new Refused('wrong-place', 'That cannot be done in the stash.');
  const { character, message } = moved(table, STASH, move, means);
  const rulebook = means.library(character);
  const added = move.type === 'addItem' && `Added ${stackName(describeItem(move.spec, rulebook))} to the stash.`;
  return { ...withHolder(table, STASH, character), message: added || message };
};
