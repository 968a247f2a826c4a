import {
  alliesOf,
  allyName,
  attempt,
  bearerOf,
  describeItem,
  enclosing,
  figure,
  gripOf,
  groupBy,
  inventoryOf,
  isCoin,
  isOnPerson,
  likeStacks,
  listAt,
  moneyText,
  sellingPrice,
  spacesOf,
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

/** A place that an item can be sent to, by name. */
export interface NamedPlace {
  label: string;
  icon?: string;
  to: Destination;
}

/** Every container that a character has, under a name that no other shares. */
function namedContainers({ character, rulebook }: Sheet): Map<Located, string> {
  const nameOf = ({ owned }: Pick<Located, 'owned'>): string => describeItem(owned, rulebook).name;
  const bearerText = (bag: Located): string => {
    const bearer = bearerOf(character, bag);
    return bearer ? `, with ${allyName(bearer, rulebook)}` : ', left behind';
  };
  const placeOf = (bag: Located): string =>
    nameOf(bag) + (bag.parent ? `, in ${nameOf(bag.parent)}` : isOnPerson(bag.place) ? '' : bearerText(bag));
  const gistOf = ({ owned: { contents: [first, ...rest] = [] } }: Located): string =>
    first ? `with ${nameOf({ owned: first })}${rest.length > 0 ? ` and ${rest.length} more` : ''}` : 'empty';
  const bags = [...inventoryOf(character).values()].filter(
    ({ owned }) => describeItem(owned, rulebook).definition.container,
  );
  const names = new Map(bags.map((bag) => [bag, placeOf(bag)]));
  for (const tellApart of [(bag: Located) => `, ${gistOf(bag)}`, (_: Located, at: number) => ` (${at + 1})`]) {
    for (const [name, same] of groupBy(bags, (bag) => names.get(bag)))
      if (same.length > 1) same.forEach((bag, at) => names.set(bag, name + tellApart(bag, at)));
  }
  return names;
}

/** Every space of every container but the item itself, what is in it, and the one that it is in. */
export function containersFor(located: Located, sheet: Sheet): NamedPlace[] {
  return [...namedContainers(sheet)].flatMap(([other, name]) => {
    if (other === located || [...enclosing(other)].includes(located)) return [];
    return spacesOf(other.owned, sheet.rulebook)
      .filter(({ contents }) => !contents.includes(located.owned))
      .map(({ compartment }) => ({
        label: compartment ? `${name}, ${compartment.name}` : name,
        icon: describeItem(other.owned, sheet.rulebook).icon,
        to: { place: 'container' as const, id: other.owned.id, compartment: compartment?.id },
      }));
  });
}

/** Every ally that could be handed an item, but the one that has it. */
export const bearersFor = ({ owned }: Located, sheet: Sheet): NamedPlace[] =>
  alliesOf(sheet)
    .filter(({ ally }) => ally.id !== owned.ally)
    .map(({ ally: { id }, name, creature }) => ({ label: name, icon: creature.icon, to: { place: 'ally', id } }));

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
