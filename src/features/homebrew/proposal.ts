import {
  allOf,
  freeId,
  itemSchema,
  schemaOf,
  wordsFor,
  type Ability,
  type List,
  type ListName,
  type PackFile,
  type Rulebook,
  type Word,
} from '@/engine';
import { idStem, judge, type Faults } from '@/ui/forms/judge';
import { MISSING } from '@/ui/forms/needs';
import { specOf, typed, type Draft } from '@/ui/forms/spec';
import { labelAt } from '@/ui/forms/wording';
import { keyOf, keysSpentBy, withRow } from '@/ui/packs/packs';
import { speakingOfItself } from './copying';
import type { Kind } from './kinds';

/** What a form is open on. */
export interface Task {
  kind: Kind;
  title: string;
  /** Tells this form's draft from every other's. */
  name: string;
  start: Draft;
  /** The entry in the pack that is being changed. */
  was?: unknown;
  /** The entry that this is a copy of. */
  original?: { id: string; name: string };
  /** Other packs whose entries a new one must not replace. */
  beside?: readonly PackFile[];
}

/** A form's contents. A new clothing type can come with an item that is worn as it. */
export interface Contents {
  entry: Draft;
  item?: Draft;
}

/** An entry that fits its schema. */
export interface Made {
  list: List;
  entry: Draft;
}

/** What saving a form would do. `made` and `pack` are there when no field is wrong, and the last made is the one to try on. */
export interface Proposal {
  faults: Faults;
  itemFaults: Faults;
  made?: Made[];
  pack?: PackFile;
}

const PICTURED: List[] = [
  'words',
  'items',
  'clothingTypes',
  'powers',
  'species',
  'backgrounds',
  'classes',
  'creatures',
];

/** A stat's id goes in formulas, so it is plain letters: `Luck points` is `luckPoints`. */
function statStem(name: unknown): string {
  const plain = idStem(name)
    .normalize('NFD')
    .replace(/[^a-z0-9-]/g, '');
  const id = plain.replace(/-+(.?)/g, (_, letter: string) => letter.toUpperCase());
  return /^[a-z]/.test(id) && !['true', 'false', 'null', 'this'].includes(id) ? id : `stat${id}`;
}

/** A new entry never takes an id that it would replace: one in use, or a deleted entry's, which a character may keep. */
function withId(list: ListName, draft: Draft, packs: readonly PackFile[], builtIn: Rulebook): Draft {
  if (typed(draft.id) !== '') return draft;
  const taken = new Set([...builtIn[list].keys(), ...packs.flatMap((pack) => keysSpentBy(pack, list))]);
  const isTaken = (id: string): boolean => taken.has(keyOf(list, { ...draft, id }));
  const id = list === 'stats' ? freeId(statStem(draft.name), isTaken, '') : freeId(idStem(draft.name), isTaken);
  return { ...draft, id };
}

/** The picture of an entry that was given none: that of its nearest built-in relative, or else of its kind. */
function iconFor(
  { list, icon }: Kind,
  { ability, score, clothingType, slot }: Draft,
  rulebook: Rulebook,
): string | undefined {
  if (!PICTURED.includes(list)) return undefined;
  const distance = (word: Word): number => Math.abs(word.score - Number(score));
  const [word] = wordsFor(ability as Ability, rulebook).toSorted((one, other) => distance(one) - distance(other));
  const inSlot = [...rulebook.clothingTypes.values()].find((type) => type.slot === slot);
  return (word ?? rulebook.clothingTypes.get(typed(clothingType)) ?? inSlot)?.icon ?? icon;
}

/** Judges a form, and works out the pack that saving it would give. */
export function propose(
  { kind, was, original, beside = [] }: Task,
  contents: Contents,
  pack: PackFile,
  rulebook: Rulebook,
  builtIn: Rulebook,
): Proposal {
  const { list, first } = kind;
  const isNamed = list !== 'effects' && !first.includes('id');
  const isNew = was === undefined && contents.entry.id === undefined;
  const icon = contents.entry.icon ?? (isNew ? iconFor(kind, contents.entry, rulebook) : undefined);
  const identified = isNamed ? withId(list, contents.entry, [pack, ...beside], builtIn) : contents.entry;
  const draft: Draft = {
    ...(original && isNamed ? speakingOfItself(list, identified, original.id) : identified),
    icon,
  };
  const main = judge(schemaOf(list), draft, rulebook);
  const faults = new Map(main.faults);
  if (list === 'stats' && isNamed && typed(contents.entry.id) === '' && typed(draft.name).trim() === '') {
    faults.set('name', 'is missing');
  }
  const worn = contents.item && {
    name: draft.name,
    ...contents.item,
    icon: contents.item.icon ?? icon,
    clothingType: draft.id,
  };
  const item = worn && judge(itemSchema, withId('items', worn, [pack, ...beside], builtIn), rulebook);
  const itemFaults = item?.faults ?? new Map<string, string>();
  if (faults.size + itemFaults.size > 0) return { faults, itemFaults };
  const made: Made[] = [{ list, entry: main.entry as Draft }];
  const next = withRow(pack, list, main.entry, was);
  if (!item?.entry) return { faults, itemFaults, made, pack: next };
  return {
    faults,
    itemFaults,
    made: [...made, { list: 'items', entry: item.entry }],
    pack: withRow(next, 'items', item.entry),
  };
}

/** What a form still needs, as in `Fill in Ability and Score`. */
export function needsText({ faults, itemFaults }: Proposal, list: List): string {
  const labels = new Set([
    ...[...faults.keys()].map((path) => labelAt(specOf(schemaOf(list)), list, path)),
    ...[...itemFaults.keys()].map((path) => labelAt(specOf(itemSchema), 'item', path)),
  ]);
  const isUnfinished = [...faults.values(), ...itemFaults.values()].every((fault) => fault === MISSING);
  return `${isUnfinished ? 'Fill in' : 'Check'} ${allOf([...labels])}`;
}
