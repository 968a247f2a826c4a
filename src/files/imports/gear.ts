import {
  allOf,
  describeItem,
  hasRoom,
  isShield,
  itemStrength,
  layerKey,
  LIMITS,
  sum,
  wornIn,
  type ItemView,
  type Owned,
  type Rulebook,
} from '@/engine';
import { checkItemCount } from '../character';
import type { TheirItem } from './dossier';
import { specOf } from './items';
import type { Workbench } from './Workbench';

interface Row {
  theirs: TheirItem;
  owned: Owned;
  view: ItemView;
}

const CONTAINER_RULES = new Set(['too-large', 'not-accepted', 'container-full', 'over-weight-limit']);

const isMagic = ({ view }: Row): boolean => view.rarity !== undefined || view.needsAttunement;

/** Takes one from a stack, and leaves the rest where it is. */
function takeOne(rows: Row[], row: Row): Owned {
  const { quantity = 1, ...one } = row.owned;
  if (quantity > 1) row.owned = { ...one, id: `${one.id}-rest`, quantity: quantity - 1, attuned: undefined };
  else rows.splice(rows.indexOf(row), 1);
  return one;
}

/** The tools let several suits be equipped, and count the best. */
function dress(bench: Workbench, rows: Row[], rulebook: Rulebook, unused: string[]): Owned[] {
  const worn: Owned[] = [];
  const dexterity = Math.floor((bench.dossier.scores.dexterity - 10) / 2);
  const worth = ({ view, owned }: Row): number => {
    const { armor } = view;
    if (!armor) return owned.attuned ? 2 : Number(view.rarity !== undefined);
    return itemStrength(view) + (armor.category === 'heavy' ? 0 : Math.min(dexterity, armor.maxDex ?? dexterity));
  };
  const wearable = rows.filter(({ theirs, view }) => theirs.isEquipped && view.type && view.quantity > 0);
  for (const row of wearable.sort((one, other) => worth(other) - worth(one))) {
    const sharing = row.view.type ? wornIn(worn, layerKey(row.view.type), rulebook) : [];
    if (sharing.length === 0 || hasRoom(sharing, rulebook)) worn.push(takeOne(rows, row));
    else if (isMagic(row) || row.view.armor) unused.push(row.view.name);
  }
  const typeOf = (owned: Owned): ItemView['type'] => describeItem(owned, rulebook).type;
  for (const id of worn.flatMap((owned) => typeOf(owned)?.requires ?? [])) {
    if (worn.some((owned) => typeOf(owned)?.id === id)) continue;
    const packed = rows.find(({ view }) => view.type?.id === id && view.quantity > 0);
    const starter = [...rulebook.items.values()].find(
      (item) => item.clothingType === id && item.tags?.includes('starter'),
    );
    if (packed) worn.push(takeOne(rows, packed));
    else if (starter) {
      worn.push({ id: `beneath-${id}`, item: starter.id });
      bench.remarks.add(`Armor goes over clothes here, so ${starter.name} came free with it.`);
    }
  }
  return worn;
}

/** The tools let any number of weapons be equipped. A shield comes first, and then magic that works only in hand. */
function arm(rows: Row[], rulebook: Rulebook, unused: string[]): Owned[] {
  const held: Owned[] = [];
  const needsHand = (row: Row): boolean => {
    const { definition, type } = row.view;
    return (
      isMagic(row) &&
      !type &&
      !definition.weapon &&
      !definition.container &&
      (definition.while ?? 'held') === 'held' &&
      !!definition.effects
    );
  };
  const rank = (row: Row): number => (isShield(row.view) ? 0 : needsHand(row) ? 1 : isMagic(row) ? 2 : 3);
  const wielded = rows.filter(
    (row) =>
      row.theirs.isEquipped &&
      row.view.quantity > 0 &&
      (isShield(row.view) || row.view.definition.weapon || needsHand(row)),
  );
  for (const row of wielded.sort(
    (one, other) => rank(one) - rank(other) || itemStrength(other.view) - itemStrength(one.view),
  )) {
    const views = held.map((owned) => describeItem(owned, rulebook));
    const fits = sum([...views, row.view], ({ hands }) => hands) <= 2 && !(isShield(row.view) && views.some(isShield));
    if (fits) held.push(takeOne(rows, row));
    else if (rank(row) < 2) unused.push(row.view.name);
  }
  return held;
}

/** Puts things into their containers. One whose container is missing, or is inside itself, is carried loose. */
function pack(rows: Row[]): Owned[] {
  const containers = new Map(rows.flatMap((row) => (row.view.definition.container ? [[row.theirs.id, row]] : [])));
  const parentOf = (row: Row): Row | undefined => {
    let above = containers.get(row.theirs.inside ?? '');
    for (let depth = 1; above && depth < LIMITS.depth; depth++) above = containers.get(above.theirs.inside ?? '');
    return above ? undefined : containers.get(row.theirs.inside ?? '');
  };
  const parents = new Map(rows.map((row) => [row, parentOf(row)]));
  const inside = (parent?: Row): Owned[] =>
    rows
      .filter((row) => parents.get(row) === parent)
      .map((row) => (row.view.definition.container ? { ...row.owned, contents: inside(row) } : row.owned));
  return inside();
}

/** Gives the character all that they own, each thing where the file has it. */
export function takeGear(bench: Workbench): void {
  const { items } = bench.dossier;
  checkItemCount(items.length);
  const specs = items.map((theirs) => ({ theirs, spec: specOf(bench, theirs) }));
  const { rulebook } = bench.sheet;
  const rows = specs.flatMap(({ theirs, spec }): Row[] => {
    const view = describeItem(spec, rulebook);
    const attuned = (theirs.isAttuned && view.needsAttunement) || undefined;
    // Everyone has an Unarmed Strike, which some files list among the weapons.
    return view.definition.weapon?.natural ? [] : [{ theirs, view, owned: { id: theirs.id, ...spec, attuned } }];
  });
  const unused: string[] = [];
  bench.change({ worn: dress(bench, rows, rulebook, unused), held: arm(rows, rulebook, unused), carried: pack(rows) });
  if (unused.length > 0)
    bench.remarks.add(`There is no room to wear or hold ${allOf(unused)} as well, so that is only carried.`);
}

/** The tools hold nobody to weights and sizes, so a file that breaks ours only gets warnings. */
export function excuseWeight(bench: Workbench): void {
  if (!bench.sheet.problems.some(({ code }) => CONTAINER_RULES.has(code))) return;
  bench.change({ options: { ignoreWeight: true } });
  bench.remarks.add('Some gear is too heavy or too large for its place, so weight and containers only warn.');
}
