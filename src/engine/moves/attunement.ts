import { describeItem } from '../gear/describeItem';
import { inventoryOf, isOnPerson, withItem, type Located } from '../gear/inventory';
import { attunementNeed } from '../gear/problems';
import { addedBreach } from '../problem';
import { derive } from '../sheet/derive';
import { worksAt } from '../sources/itemSources';
import { locate } from './checks';
import { Refused, type Context, type Handler, type Outcome } from './move';
import type { Placed } from './placing';

/** Begins or ends attunement to an item. */
export const attune: Handler<'attune'> = (character, { id, on }, { rulebook }) => {
  const located = locate(character, id);
  const view = describeItem(located.owned, rulebook);
  if (on && !view.needsAttunement) throw new Refused('cannot-attune', `${view.name} works without attunement.`);
  if (on && !isOnPerson(located.place))
    throw new Refused('cannot-attune', `Pick ${view.name} up before attuning to it.`);
  const need = on && attunementNeed(view, derive(character, rulebook).scope);
  if (need) throw new Refused('cannot-attune', `Attuning to ${view.name} needs ${need}.`);
  return {
    character: withItem(character, located, { ...located.owned, attuned: on || undefined }),
    message: on ? `Attuned to ${view.name}.` : `No longer attuned to ${view.name}.`,
  };
};

/** Attunes to an item that has just come to where it works, if the rules allow, and says so either way. */
export function attuneOnArrival(placed: Placed, from: Located | undefined, { rulebook }: Context): Outcome {
  const located = inventoryOf(placed.character).get(placed.id);
  const view = located && describeItem(located.owned, rulebook);
  if (!located || !view || located.owned.attuned || !worksAt(view, located) || (from && worksAt(view, from)))
    return placed;
  const before = derive(placed.character, rulebook);
  const character = withItem(placed.character, located, { ...located.owned, attuned: true });
  const need = attunementNeed(view, before.scope);
  const obstacle = need
    ? `That needs ${need}.`
    : addedBreach(before.problems, derive(character, rulebook).problems)?.message;
  return obstacle
    ? { ...placed, message: `${placed.message} Not attuned. ${obstacle}` }
    : { character, message: `${placed.message} Attuned.` };
}
