import {
  allyName,
  bearerOf,
  capitalize,
  describeItem,
  enclosing,
  gripOf,
  inventoryOf,
  isOnPerson,
  isSafe,
  itemKind,
  itemStrength,
  type Character,
  type ItemView,
  type Located,
  type Owned,
  type Rulebook,
} from '@/engine';

/** One item, with each column's value. */
export interface TableRow {
  owned: Owned;
  view: ItemView;
  name: string;
  type: string;
  quantity: number;
  weight: number;
  value: number;
  strength: number;
  where: string;
  /** A weapon in hand, or armor that is worn or held as it should be. */
  equipped: boolean;
  onPerson: boolean;
}

function whereText(located: Located, character: Character, rulebook: Rulebook): string {
  const bearer = bearerOf(character, located);
  const where = bearer ? allyName(bearer, rulebook) : capitalize(located.place);
  const { owned, place, parent } = located;
  if (parent) {
    const names = [...enclosing(located)].map((outer) => describeItem(outer.owned, rulebook).name);
    return (
      [...names, !isOnPerson(place) && where].filter(Boolean).join(', in ') +
      (isSafe(located, rulebook) ? ' (safe)' : '')
    );
  }
  if (place !== 'held') return where;
  const { main, off } = gripOf(character.held, rulebook);
  if (main === owned) return off === owned ? 'Both hands' : 'Main hand';
  return off === owned ? 'Off hand' : 'No hand free';
}

/** Everything that a character owns, as rows. */
export function tableRows(character: Character, rulebook: Rulebook): TableRow[] {
  return [...inventoryOf(character).values()].map((located) => {
    const { owned, place, parent } = located;
    const view = describeItem(owned, rulebook);
    const kind = itemKind(view);
    return {
      owned,
      view,
      name: view.name,
      type: capitalize(kind),
      quantity: view.quantity,
      weight: view.weight,
      value: view.valueCp,
      strength: itemStrength(view),
      where: whereText(located, character, rulebook),
      equipped: kind !== 'other' && !parent && place === (view.type ? 'worn' : 'held'),
      onPerson: isOnPerson(place),
    };
  });
}
