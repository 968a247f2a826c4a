import {
  attempt,
  describeItem,
  figure,
  gripOf,
  inventoryOf,
  isCoin,
  isOnPerson,
  likeStacks,
  listAt,
  moneyText,
  sellingPrice,
  switchingMove,
  type Destination,
  type Located,
  type Move,
  type Sheet,
  type Source,
} from '@/engine';
import type { App } from '@/store/app';
import { isInParty, useGift } from '@/store/giving';
import type { MenuItem } from '../Menu';
import { bearersFor, containersFor } from './places';

/** The list that an item is in, as a destination. */
function homeOf({ place, parent, owned }: Located, before?: string): Destination {
  if (parent) return { place: 'container', id: parent.owned.id, compartment: owned.compartment, before };
  if (owned.ally !== undefined) return { place: 'ally', id: owned.ally, before };
  return place === 'worn' || place === 'held' ? { place } : { place, before };
}

const MOST_CONTAINERS = 8;

/** A line of the menu that makes a move, or any other. */
type Line = MenuItem | { label: string; icon?: string; move: Move };

const line = (label: string, move: Move, icon?: string): Line => ({ label, icon, move });

function switchLine({ switchKey: key, isOn, entry }: Source, sheet: Sheet): Line | undefined {
  if (key === undefined) return undefined;
  const verb = entry.activities?.find(({ starts }) => starts)?.name ?? 'Switch on';
  return line(isOn ? 'Switch off' : verb, switchingMove(key, !isOn, sheet));
}

function uses(located: Located, sheet: Sheet): (Line | false | undefined)[] {
  const { owned, place, parent } = located;
  const { id } = owned;
  const { type, hands, needsAttunement, definition } = describeItem(owned, sheet.rulebook);
  const grip = gripOf(sheet.character.held, sheet.rulebook);
  const hold = (label: string, hand: 'main' | 'off'): Line | false =>
    grip[hand] !== owned && line(label, { type: 'moveItem', id, to: { place: 'held', hand } });
  const switches = sheet.sources.filter(({ item }) => item?.owned === owned);
  return [
    !isOnPerson(place) && line('Pick up', { type: 'moveItem', id, to: { place: 'auto' } }),
    type && (place !== 'worn' || Boolean(parent)) && line('Wear', { type: 'moveItem', id, to: { place: 'worn' } }),
    hold(hands === 2 ? 'Hold in both hands' : 'Hold in main hand', 'main'),
    hands === 1 && hold('Hold in off hand', 'off'),
    needsAttunement && line(owned.attuned ? 'End attunement' : 'Attune', { type: 'attune', id, on: !owned.attuned }),
    ...switches.map((source) => switchLine(source, sheet)),
    definition.unpacks && line('Unpack', { type: 'unpack', id }),
    likeStacks(sheet.character, located, sheet.rulebook).length > 0 && line('Merge stacks', { type: 'merge', id }),
  ];
}

function moves(located: Located, sheet: Sheet): (Line | false | undefined)[] {
  const { character, rulebook } = sheet;
  const { owned, place, parent } = located;
  const to = (destination: Destination): Move => ({ type: 'moveItem', id: owned.id, to: destination });
  const containers = containersFor(located, sheet)
    .slice(0, 2 * MOST_CONTAINERS)
    .filter((one) => attempt(character, to(one.to), rulebook).ok);
  const isEquipped = !parent && (place === 'worn' || place === 'held');
  const siblings = isEquipped
    ? []
    : listAt(character, located).filter(
        (other) => other.compartment === owned.compartment && other.ally === owned.ally,
      );
  const at = siblings.indexOf(owned);
  return [
    { heading: 'Move to' },
    (place !== 'carried' || Boolean(parent)) && line('Carried, loose', to({ place: 'carried' })),
    ...containers
      .slice(0, MOST_CONTAINERS)
      .map(({ label, icon, to: destination }) => line(label, to(destination), icon)),
    ...bearersFor(located, sheet)
      .slice(0, MOST_CONTAINERS)
      .map(({ label, icon, to: destination }) => line(label, to(destination), icon)),
    at > 0 && line('One place up', to(homeOf(located, siblings[at - 1]?.id))),
    at !== -1 && at < siblings.length - 1 && line('One place down', to(homeOf(located, siblings[at + 2]?.id))),
  ];
}

/** All that can be done with an owned item without dragging it. */
export function itemMenu(app: App, id: string): MenuItem[] {
  const sheet = app.currentSheet();
  const located = inventoryOf(sheet.character).get(id);
  if (!located) return [];
  const view = describeItem(located.owned, sheet.rulebook);
  const price = sellingPrice(view, sheet.rulebook);
  const all = view.quantity > 1 ? ` all ${figure(view.quantity)}` : '';
  const partings = [
    { heading: 'Part with it' },
    isInParty(app, sheet.character.id) && {
      label: 'Give to…',
      run: () => useGift.of(app).setState({ gift: { id, character: sheet.character.id } }),
    },
    (located.place !== 'stash' || Boolean(located.parent ?? located.owned.ally)) &&
      line(`Drop${all} to the stash`, { type: 'moveItem', id, to: { place: 'stash' } }),
    price > 0 && !isCoin(view) && line(`Sell${all} for ${moneyText(price)}`, { type: 'sell', id }),
    line(`Discard${all}`, { type: 'discard', id }),
  ];
  return [...uses(located, sheet), ...moves(located, sheet), ...partings]
    .filter((item) => typeof item === 'object')
    .map((item) => ('move' in item ? { ...item, run: () => app.dispatch(item.move) } : item));
}
