import { groupBy } from '../collections';
import { drawOne } from '../dice';
import { seededDice } from '../seededDice';
import { exact } from '../formula/functions';
import { describeItem, spelledOut, stackName, type ItemSpec, type ItemView } from '../gear/describeItem';
import { inventoryOf, withItem } from '../gear/inventory';
import { findsOf, rollLoot } from '../gear/loot';
import { buyingPrice } from '../gear/money';
import { fitsIn, roomsOf, type Room } from '../gear/packing';
import { tooManyItems } from '../gear/problems';
import { isStackable, withQuantity } from '../gear/stacks';
import type { Character, Owned } from '../schema/character';
import type { Item, Lot } from '../schema/gear';
import { LIMITS } from '../vocabulary';
import { attuneOnArrival } from './attunement';
import { entryFrom, locate, numberFrom, quantityFrom, textFrom } from './checks';
import { Refused, type Context, type Destination, type Handler, type Outcome, type Shelf } from './move';
import { put, shelfOf, shelfText } from './placing';
import { charge } from './trade';

/** New owned items for a spec: one stack, or one entry each where they cannot stack. Contents get new ids too. */
export function instancesOf(spec: ItemSpec, context: Context): Owned[] {
  const quantity = quantityFrom(spec.quantity ?? 1);
  const fresh = (count: number): Owned =>
    withQuantity(
      {
        ...spec,
        id: context.newId(),
        attuned: undefined,
        hand: undefined,
        ally: undefined,
        contents: spec.contents?.flatMap((inner) => instancesOf(inner, context)),
      },
      count,
    );
  if (quantity <= 1 || isStackable(spec, context.rulebook)) return [fresh(quantity)];
  return Array.from({ length: quantityFrom(quantity, 1, MOST_SINGLES) }, () => fresh(1));
}

const MOST_SINGLES = 100;

/** The largest number up to `most` that fits. */
function howManyFit(most: number, doFit: (count: number) => boolean): number {
  let [fits, fails] = [0, most + 1];
  while (fails - fits > 1) {
    const middle = Math.floor((fits + fails) / 2);
    if (doFit(middle)) fits = middle;
    else fails = middle;
  }
  return fits;
}

/** One stack, or any number of like items that do not stack. */
type Batch = Owned[];

/** The part of a batch that fits in a space, and the rest. */
function divided(batch: Batch, room: Room | undefined, { rulebook, newId }: Context): [Batch, Batch] {
  const [first, second] = batch;
  if (!first || !room) return [[], batch];
  if (second) {
    const count = howManyFit(batch.length, (copies) => fitsIn(first, room, rulebook, copies));
    return [batch.slice(0, count), batch.slice(count)];
  }
  const all = first.quantity ?? 1;
  const count = howManyFit(all, (some) => fitsIn(withQuantity(first, some), room, rulebook));
  return [
    count > 0 ? [withQuantity(first, count)] : [],
    count < all ? [withQuantity({ ...first, id: newId() }, all - count)] : [],
  ];
}

/** Puts the first of a batch somewhere, and the others beside it in one step. */
function putBatch(character: Character, [first, ...others]: Batch, to: Shelf, context: Context): Character {
  if (!first) return character;
  const placed = put(character, first, to, context);
  if (others.length === 0) return placed.character;
  const at = locate(placed.character, placed.id);
  return withItem(placed.character, at, at.owned, ...others.map(({ id }) => ({ ...at.owned, id })));
}

/** Adds what a pack is made of: its first container takes what fits, and the rest lies beside that. */
function unpackOne(character: Character, { name, unpacks = [] }: Item, to: Shelf, context: Context): Outcome {
  const { rulebook } = context;
  const items = unpacks.flatMap((lot: Lot) => instancesOf({ item: lot.item, quantity: lot.quantity }, context));
  const singles = items.filter((owned) => !isStackable(owned, rulebook));
  if (singles.length > 0 && inventoryOf(character).size + singles.length > LIMITS.items)
    throw new Refused('over-limit', tooManyItems());
  const bag = items.find((owned) => describeItem(owned, rulebook).definition.container);
  let next = bag ? put(character, bag, to, context).character : character;
  const batches = groupBy(
    items.filter((one) => one !== bag),
    (owned) => (isStackable(owned, rulebook) ? owned : owned.item),
  );
  for (const batch of batches.values()) {
    const [packed, loose] = divided(batch, bag && roomsOf(locate(next, bag.id), rulebook)[0], context);
    if (bag) next = putBatch(next, packed, { place: 'container', id: bag.id }, context);
    next = putBatch(next, loose, to, context);
  }
  const where = to.place === 'carried' ? '' : ` ${shelfText(next, to, rulebook)}`;
  return { character: next, message: `Unpacked the ${name}${where}.` };
}

/** Adds what some number of one pack are made of. */
export function unpackInto(character: Character, view: ItemView, to: Shelf, context: Context): Outcome {
  let outcome = { character, message: '' };
  for (let left = quantityFrom(view.quantity, 1, MOST_SINGLES); left > 0; left--)
    outcome = unpackOne(outcome.character, view.definition, to, context);
  return outcome;
}

/** Where a pack that is sent somewhere unpacks. It stays whole in a hand or a layer, which takes one thing. */
function unpackingPlace(to: Destination): Shelf | undefined {
  switch (to.place) {
    case 'auto':
    case 'figure':
      return { place: 'carried' };
    case 'worn':
    case 'held':
      return undefined;
    default:
      return to;
  }
}

/** Adds an item from outside: the catalog, a shop, or a dungeon's floor. */
export const addItem: Handler<'addItem'> = (character, move, context) => {
  const { rulebook } = context;
  const spec = spelledOut(
    move.quantity === undefined ? move.spec : withQuantity(move.spec, quantityFrom(move.quantity, 1)),
    rulebook,
  );
  const view = describeItem(spec, rulebook);
  if (!spec.oneOff) entryFrom(rulebook.items, spec.item, 'item');
  for (const id of spec.modifiers ?? []) entryFrom(rulebook.modifiers, id, 'modifier');
  if (view.definition.weapon?.natural)
    throw new Refused('not-an-item', `${view.name} is something everyone has already.`);
  const paid = charge(character, stackName(view), buyingPrice(view), { ...move, type: 'addItem' }, context);
  const shelf = view.definition.unpacks && unpackingPlace(move.to);
  let outcome = paid;
  if (shelf) {
    outcome = unpackInto(outcome.character, view, shelf, context);
  } else {
    for (const owned of instancesOf(spec, context))
      outcome = attuneOnArrival(put(outcome.character, owned, move.to, context), undefined, context);
  }
  return { ...outcome, message: `${outcome.message} ${paid.message}`.trim() };
};

const COPPER_PER_GOLD = 100;

/** Makes an item that no pack has. */
export const addOneOff: Handler<'addOneOff'> = (character, move, { run }) => {
  const name = textFrom(move.name.trim(), 'A name', LIMITS.name);
  if (name === '') throw new Refused('needs-name', 'An item needs a name.');
  const weight = numberFrom(move.weight, { name: 'A weight', min: 0, max: LIMITS.pounds, fractions: true });
  const [value, each] = 'valueGp' in move ? [move.valueGp, COPPER_PER_GOLD] : [move.valueCp, 1];
  const copper = exact(
    each * numberFrom(value, { name: 'A value', min: 0, max: LIMITS.copper / each, fractions: true }),
  );
  const priceCp = numberFrom(copper, { name: 'A value in copper pieces', min: 0, max: LIMITS.copper });
  const spec = withQuantity(
    { item: 'one-off', oneOff: { name, weight, priceCp, size: move.size } },
    quantityFrom(move.quantity ?? 1, 1),
  );
  return run(character, { type: 'addItem', spec, to: { place: 'auto' }, free: true });
};

/** Opens up a pack that is owned whole, where it lies. */
export const unpack: Handler<'unpack'> = (character, { id }, context) => {
  const located = locate(character, id);
  const { definition, name, quantity } = describeItem(located.owned, context.rulebook);
  if (!definition.unpacks || quantity === 0 || located.owned.contents)
    throw new Refused('nothing-to-do', `${name} has nothing to unpack.`);
  const rest = quantity > 1 ? [withQuantity(located.owned, quantity - 1)] : [];
  return unpackOne(withItem(character, located, ...rest), definition, shelfOf(located), context);
};

/** Rolls one piece of loot, which waits to be picked up. */
export const findLoot: Handler<'findLoot'> = (character, { seed, table: id }, context) => {
  const { rulebook } = context;
  const dice = seededDice(seed);
  const table = id === undefined ? drawOne(findsOf(rulebook), dice) : entryFrom(rulebook.lootTables, id, 'loot table');
  const spec = table && rollLoot(table, dice, rulebook);
  if (!spec) throw new Refused('nothing-to-do', 'These rules have no loot to find.');
  const placed = put(character, { ...spec, id: context.newId() }, { place: 'found' }, context);
  return { character: placed.character, message: `Found: ${stackName(describeItem(spec, rulebook))}.` };
};
