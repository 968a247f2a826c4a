import {
  ABILITIES,
  check,
  effectSchema,
  inventoryOf,
  keepKeys,
  LISTS,
  memo,
  schemaOf,
  wordKey,
  type Character,
  type List,
  type ListName,
  type PackFile,
  type Sheet,
} from '@/engine';
import { isRecord } from '@/files';
import type { App } from '@/store/app';
import { isEqual } from '@/store/patches/diff';
import { specOf, typed } from '../forms/spec';
import { fieldsIn } from '../forms/walk';
import { copyIn, keyOf } from './packs';

/** A homebrew entry that counts for a character. */
export interface Use {
  list: List;
  key?: string;
  entry: object;
  /** The id of its pack. */
  pack: string;
}

/** The lists whose entries count for everyone who has the pack. */
export const RULE_LISTS: readonly List[] = ['rules', 'stats', 'effects', 'saleRates', 'terms'];

type Mention = readonly [list: ListName, key: string | undefined];

/** All that a character's file names, whether it is in force or not: a stashed item, or a pick for a later level. */
function* mentionsOf({ character }: Sheet): Generator<Mention> {
  const { innate, classes, species, background, choices = {}, powers, play } = character;
  for (const ability of ABILITIES) yield ['words', wordKey(ability, innate[ability]?.word ?? '')];
  for (const levels of classes) yield* [['classes', levels.class] as const, ['subclasses', levels.subclass] as const];
  yield* [['species', species] as const, ['backgrounds', background] as const];
  for (const id of Object.values(choices).flat()) for (const list of PICKED_FROM) yield [list, id];
  for (const { power } of powers) yield ['powers', power];
  for (const { condition } of play?.conditions ?? []) yield ['conditions', condition];
  for (const { creature, traits = [] } of character.allies ?? []) {
    yield ['creatures', creature];
    for (const id of traits) yield ['traits', id];
  }
  for (const { creature } of Object.values(play?.running ?? {})) yield ['creatures', creature];
  for (const { owned } of inventoryOf(character).values()) {
    yield ['items', owned.item];
    for (const id of owned.modifiers ?? []) yield ['modifiers', id];
  }
}

const PICKED_FROM = ['traits', 'feats', 'powers', 'subclasses', 'creatures'] as const;

/** These name what an entry suggests or is listed under, which it works without. */
const ASIDES = new Set<unknown>(['quickBuild', 'kits', 'classes', 'countsAs', 'base']);

/** What an entry gives or needs, at any level and in any state. */
const mentionsIn = (list: ListName, entry: object): Mention[] =>
  [...fieldsIn(specOf(schemaOf(list)), entry)].flatMap(({ spec: { refersTo }, value, path }) =>
    refersTo && !path.some((step) => ASIDES.has(step)) ? [[refersTo as ListName, typed(value)] as const] : [],
  );

function possessions(sheet: Sheet): Set<object> {
  const { rulebook, sources } = sheet;
  const had = new Set<object>();
  const rules = [...rulebook.rules.keys()].map((key): Mention => ['rules', key]);
  const written = (sheet.character.writeIns ?? []).flatMap((entry) => mentionsIn('rules', entry));
  const mentions = [...mentionsOf(sheet), ...rules, ...written];
  // An array's iterator also visits what is added on the way.
  for (const [list, key = ''] of mentions) {
    const entry = rulebook[list].get(key);
    if (!entry || had.has(entry)) continue;
    had.add(entry);
    mentions.push(...mentionsIn(list, entry));
  }
  for (const { entry } of sources) had.add(entry);
  return had;
}

/** Every homebrew entry that a character has, or plays by. */
export const usesOf = memo((sheet: Sheet): Use[] => {
  const { rulebook } = sheet;
  const had = possessions(sheet);
  const all = [
    ...LISTS.flatMap((list) => [...rulebook[list]].map(([key, entry]) => ({ list, key, entry }))),
    ...rulebook.effects.map((entry) => ({ list: 'effects' as const, entry })),
  ];
  return all.flatMap((one) => {
    const origin = rulebook.origins.get(one.entry);
    const counts = origin?.standing === 'homebrew' && (RULE_LISTS.includes(one.list) || had.has(one.entry));
    return counts ? { ...one, pack: origin.pack.id } : [];
  });
});

/** A file may spell an effect loosely, or give it stray fields. */
const asLoaded = memo((row: object): object => {
  const checked = check(effectSchema, row);
  return (checked.ok && keepKeys(checked.value, (field) => Object.hasOwn(effectSchema.shape, field))) || {};
});

/** Whether an effect in force is this row of a file. */
export const isEffectOf = (effect: object, row: unknown): boolean => isRecord(row) && isEqual(effect, asLoaded(row));

/** Whether a use is of this entry. */
export const isUseOf = (use: Use, list: List, row: unknown): boolean =>
  use.list === list && (list === 'effects' ? isEffectOf(use.entry, row) : use.key === keyOf(list, row));

/** The characters for whom one entry of a pack counts. */
export const usersOf = (app: App, characters: Character[], pack: PackFile, list: List, row: unknown): Character[] =>
  characters.filter(
    (one) =>
      copyIn(one, pack.id) && usesOf(app.sheetOf(one)).some((use) => use.pack === pack.id && isUseOf(use, list, row)),
  );
