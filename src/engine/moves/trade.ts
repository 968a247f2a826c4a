import { sum } from '../collections';
import { describeItem, stackName, type ItemView } from '../gear/describeItem';
import { inventoryOf, isOnPerson, withItem } from '../gear/inventory';
import { buyingPrice, inCoins, isCoin, moneyText, planPayment, purseOf, sellingPrice, wealthOf } from '../gear/money';
import { fitsIn, roomsOf } from '../gear/packing';
import { withQuantity } from '../gear/stacks';
import type { Character } from '../schema/character';
import { LIMITS } from '../vocabulary';
import { entryFrom, locate, quantityFrom, someOf } from './checks';
import { Refused, type Context, type Handler, type Move } from './move';
import { lift, packedPlace, put } from './placing';

/** Adds an amount as the fewest coins, beside the coins already there if they fit. */
function gainCoins(character: Character, copper: number, context: Context, beside?: string): Character {
  const { rulebook, newId } = context;
  const lots = inCoins(copper, rulebook);
  if (sum(lots, (lot) => describeItem(lot, rulebook).valueCp) !== copper) {
    throw new Refused('no-change', `No coins in these rules add up to ${moneyText(copper)}.`);
  }
  return lots.reduce((so, { item, quantity }) => {
    const coins = withQuantity({ id: newId(), item }, quantityFrom(quantity));
    const container = inventoryOf(so).get(beside ?? '');
    const room = container && roomsOf(container, rulebook).find((one) => fitsIn(coins, one, rulebook));
    const to = room
      ? ({ place: 'container', id: room.container.owned.id, compartment: room.compartment } as const)
      : packedPlace(so, coins, rulebook);
    return put(so, coins, to, context).character;
  }, character);
}

/** Pays for an item with exact change. `otherwise` is the move to offer when the money is short. */
export function pay(character: Character, view: ItemView, otherwise: Move, context: Context): Character {
  const { rulebook } = context;
  const [price, wealth] = [buyingPrice(view), wealthOf(character, rulebook)];
  if (price > wealth) {
    const message = `${stackName(view)} costs ${moneyText(price)}, and you are ${moneyText(price - wealth)} short.`;
    throw new Refused('cannot-afford', message, { label: 'Take it without paying', move: otherwise });
  }
  return payCopper(character, price, context);
}

/** Spends money on something that is not an item, such as a night at an inn. */
export const payOut: Handler<'payOut'> = (character, { coin, quantity }, context) => {
  const { rulebook } = context;
  const price = (entryFrom(rulebook.items, coin, 'coin').priceCp ?? 0) * quantityFrom(quantity, 1);
  const short = price - wealthOf(character, rulebook);
  if (short > 0) throw new Refused('cannot-afford', `You are ${moneyText(short)} short of ${moneyText(price)}.`);
  return { character: payCopper(character, price, context), message: `Spent ${moneyText(price)}.` };
};

function payCopper(character: Character, price: number, context: Context): Character {
  const { rulebook } = context;
  const { taken, change } = planPayment(purseOf(character, rulebook), price, rulebook);
  const last = inventoryOf(character).get([...taken.keys()].at(-1) ?? '');
  const paid = [...taken].reduce((so, [id, count]) => lift(so, locate(so, id), count, context).character, character);
  return gainCoins(paid, change, context, last?.parent?.owned.id);
}

/** Sells an item, or part of a stack. What a bag held stays with the seller. */
export const sell: Handler<'sell'> = (character, move, context) => {
  const { rulebook } = context;
  const located = locate(character, move.id);
  const lifted = lift(character, located, someOf(located, move.quantity), context);
  const view = describeItem(lifted.owned, rulebook);
  if (isCoin(view)) throw new Refused('not-for-sale', 'Coins are not for sale. Change them up instead.');
  const place = isOnPerson(located.place) ? 'carried' : 'stash';
  const emptied = (lifted.owned.contents ?? []).reduce(
    (so, inner) => put(so, { ...inner, compartment: undefined }, { place }, context).character,
    lifted.character,
  );
  const price = sellingPrice(view, rulebook);
  return {
    character: gainCoins(emptied, price, context),
    message: `Sold ${stackName(view)} for ${price > 0 ? moneyText(price) : 'nothing'}.`,
  };
};

/** Turns small coins into the fewest of the same worth. A coin that is larger than any given as change stays. */
export const changeUp: Handler<'changeUp'> = (character, _, context) => {
  const { rulebook } = context;
  const largest = describeItem({ item: inCoins(LIMITS.copper, rulebook)[0]?.item ?? '' }, rulebook).valueCp;
  const small = purseOf(character, rulebook).filter(
    ({ owned }) => (describeItem(owned, rulebook).definition.priceCp ?? 0) < largest,
  );
  const worth = sum(small, ({ owned }) => describeItem(owned, rulebook).valueCp);
  if (sum(inCoins(worth, rulebook), (lot) => lot.quantity) >= sum(small, ({ owned }) => owned.quantity ?? 1)) {
    throw new Refused('nothing-to-do', 'Your coins are already as few as they can be.');
  }
  const emptied = small.reduce((so, { owned }) => withItem(so, locate(so, owned.id)), character);
  return {
    character: gainCoins(emptied, worth, context, small[0]?.parent?.owned.id),
    message: `Changed small coins into ${moneyText(worth)}.`,
  };
};
