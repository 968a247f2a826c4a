import {
  alliesOf,
  allyName,
  bearerOf,
  describeItem,
  enclosing,
  groupBy,
  inventoryOf,
  isOnPerson,
  spacesOf,
  type Destination,
  type Located,
  type Sheet,
} from '@/engine';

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
