import { describeItem, stackName } from '../gear/describeItem';
import { everyItem, inventoryOf, type NewId } from '../gear/inventory';
import { withStateFrom } from '../gear/itemState';
import { tooManyItems } from '../gear/problems';
import { withQuantity } from '../gear/stacks';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import { LIMITS } from '../vocabulary';
import { apply } from './apply';
import { attempt } from './attempt';
import { locate, someOf } from './checks';
import type { Destination, Refusal, Typed } from './move';
import { packedPlace } from './placing';

/** One side of a hand-over. */
export interface Holder {
  character: Character;
  rulebook: Rulebook;
}

/** What is handed over, and where its taker puts it. With no place, it goes into their best bag. */
export interface Parcel {
  id: string;
  quantity?: Typed;
  place?: Destination;
}

/** Both characters after a hand-over, or why there is none. A remedy is then another place that would take it. */
export type HandedOver =
  | { ok: true; giver: Character; taker: Character; what: string }
  | {
      ok: false;
      side: 'giver' | 'taker';
      refusal: Omit<Refusal, 'remedy'>;
      remedy?: { label: string; place: Destination };
    };

/** The item as its next owner has it, with all inside it: under new ids, and attuned to nobody. */
function renewed(owned: Owned, ids: Map<string, string>, newId: NewId): Owned {
  const id = newId();
  ids.set(owned.id, id);
  return { ...owned, id, attuned: undefined, contents: owned.contents?.map((inner) => renewed(inner, ids, newId)) };
}

/** Why a taker cannot own something at all, wherever they would put it. */
function obstacle(owned: Owned, giver: Holder, taker: Holder): Refusal | undefined {
  const all = [...everyItem([owned])];
  const stranger = all.find(
    (one) => describeItem(one, taker.rulebook).unknown.length > describeItem(one, giver.rulebook).unknown.length,
  );
  if (stranger) {
    const { name } = describeItem(stranger, giver.rulebook);
    return { code: 'unknown-entry', message: `${name} is not in the rules that hold there.` };
  }
  return inventoryOf(taker.character).size + all.length > LIMITS.items
    ? { code: 'over-limit', message: tooManyItems() }
    : undefined;
}

/** Moves an item from one character to another, with its contents and its charges. Each one's own rules can refuse it. */
export function handOver(giver: Holder, taker: Holder, { id, quantity, place }: Parcel, newId: NewId): HandedOver {
  const given = attempt(giver.character, { type: 'discard', id, quantity }, giver.rulebook, newId);
  if (!given.ok) return { ok: false, side: 'giver', refusal: given.refusal };
  const located = locate(giver.character, id);
  const part = withQuantity(located.owned, someOf(located, quantity) ?? located.owned.quantity ?? 1);
  const refusal = obstacle(part, giver, taker);
  if (refusal) return { ok: false, side: 'taker', refusal };

  const ids = new Map<string, string>();
  const owned = renewed({ ...part, hand: undefined, compartment: undefined, ally: undefined }, ids, newId);
  const view = describeItem(owned, taker.rulebook);
  const { weapon, armor, container } = view.definition;
  const usual: Destination =
    (weapon ?? armor ?? container) ? { place: 'carried' } : packedPlace(taker.character, owned, taker.rulebook);
  // It lies at the taker's feet first, so that picking it up is their own move, with their own refusals.
  const offered = withStateFrom({ ...taker.character, found: [...taker.character.found, owned] }, giver.character, ids);
  const taken = apply(offered, { type: 'moveItem', id: owned.id, to: place ?? usual }, taker.rulebook, newId);
  if (taken.ok) return { ok: true, giver: given.character, taker: taken.character, what: stackName(view) };
  const { remedy, ...rest } = taken.refusal;
  const elsewhere = remedy?.move.type === 'moveItem' ? { label: remedy.label, place: remedy.move.to } : undefined;
  return { ok: false, side: 'taker', refusal: rest, remedy: elsewhere };
}
