import { simpleDiffString } from 'lib0/diff';
import * as Y from 'yjs';
import { characterSchema, LIMITS, memo, PLACES, sum, type Character, type PackFile } from '@/engine';
import { checkCharacter, checkSize, FileError, isRecord, openPack, parseJson } from '@/files';
import { isEqual } from '@/store/patches/diff';
import { listsOf, rowsOf, type ItemRow } from '@/store/patches/items';
import { CHARACTER } from '@/store/patches/records';
import { flatten, unflatten, type Flat } from './flat';
import { fieldsOf, rowsIn, withoutDebts } from './items';
import { addTo, differences, thingOf, totalsOf } from './tally';

/** What to write in a character's Yjs document. A value that is missing is deleted. */
export interface Changes {
  fields: Map<string, unknown>;
  amounts: Map<string, number>;
  /** An item that `isNew` keeps nothing from an earlier life under its id. */
  items: Map<string, { fields: Map<string, unknown>; isNew: boolean }>;
  quantities: Map<string, number>;
  itemOrder?: string[];
  notes?: string;
}

/** The id and the date belong to each device's own record. Items and notes have parts of their own. */
const APART = Object.fromEntries(['id', 'editedAt', 'notes', ...PLACES].map((field) => [field, undefined]));

const flatOf = (character: object | undefined): Flat => flatten(character && { ...character, ...APART }, CHARACTER);

function changed(before: ReadonlyMap<string, unknown>, after: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  return new Map(keys.filter((key) => !isEqual(before.get(key), after.get(key))).map((key) => [key, after.get(key)]));
}

const flatChanges = (before: Flat, after: Flat): Pick<Changes, 'fields' | 'amounts'> => ({
  fields: changed(before.fields, after.fields),
  amounts: differences(before.amounts, after.amounts),
});

const quantitiesOf = (rows: ItemRow[]): Map<string, number> =>
  new Map(rows.map(({ id, owned }) => [id, owned.quantity ?? 1]));

/** What turns one state of a character into another. With none before, it is the whole character. */
export function changesBetween(before: Character | undefined, after: Character): Changes {
  const [had, has] = [before ? rowsOf(before) : [], rowsOf(after)];
  const [old, now] = [had, has].map((rows) => new Map(rows.map((row) => [row.id, fieldsOf(row)]))) as [
    Map<string, Map<string, unknown>>,
    Map<string, Map<string, unknown>>,
  ];
  const items: Changes['items'] = new Map();
  for (const [id, fields] of now)
    items.set(id, { fields: changed(old.get(id) ?? new Map(), fields), isNew: !old.has(id) });
  for (const [id, fields] of old)
    if (!now.has(id) && fields.has('isEmpty'))
      items.set(id, { fields: new Map([['isEmpty', undefined]]), isNew: false });
  const stayed = [...old.keys()].filter((id) => now.has(id));
  return {
    ...flatChanges(flatOf(before), flatOf(after)),
    items: new Map([...items].filter(([, { fields }]) => fields.size > 0)),
    quantities: differences(quantitiesOf(had), quantitiesOf(has)),
    itemOrder: isEqual(stayed, [...now.keys()]) ? undefined : [...now.keys()],
    notes: (before?.notes ?? '') === (after.notes ?? '') ? undefined : (after.notes ?? ''),
  };
}

/** Whether there is anything to write. */
export const isChange = ({ fields, amounts, items, quantities, itemOrder, notes }: Changes): boolean =>
  fields.size + amounts.size + items.size + quantities.size > 0 || (itemOrder ?? notes) !== undefined;

function setAll(map: Y.Map<unknown>, values: ReadonlyMap<string, unknown>): void {
  for (const [key, value] of values) {
    if (value === undefined) map.delete(key);
    else map.set(key, value);
  }
}

/** Writes changes as one update. `writer` names the device, and nobody else may write under that name. */
export function writeChanges(doc: Y.Doc, writer: string, changes: Changes): void {
  doc.transact(() => {
    setAll(doc.getMap('fields'), changes.fields);
    addTo(doc.getMap('amounts'), writer, changes.amounts);
    addTo(doc.getMap('quantities'), writer, changes.quantities);
    const items = doc.getMap('items');
    for (const [id, { fields, isNew }] of changes.items) {
      const had = items.get(id);
      const row = had instanceof Y.Map ? (had as Y.Map<unknown>) : items.set(id, new Y.Map<unknown>());
      setAll(row, isNew ? changed(new Map(row), fields) : fields);
    }
    if (changes.itemOrder) doc.getMap('order').set('items', changes.itemOrder);
    if (changes.notes === undefined) return;
    const notes = doc.getText('notes');
    const { index, remove, insert } = simpleDiffString(notes.toJSON(), changes.notes);
    notes.delete(index, remove);
    notes.insert(index, insert);
  });
}

const flatIn = (doc: Y.Doc): Flat => ({
  fields: new Map(doc.getMap('fields')),
  amounts: totalsOf(doc.getMap('amounts')),
});

/** A pack seldom changes and can be large, so each is checked once. */
const checkedPack = memo((pack: object): { pack: PackFile; length: number } => {
  const text = JSON.stringify(pack);
  return { pack: openPack(parseJson(text)), length: text.length };
});

/** `fresh`, or `known` if it says the same. The engine remembers a rulebook by the very lists that it was made from. */
const kept = <T>(fresh: T, known: T | undefined): T => (isEqual(fresh, known) ? (known as T) : fresh);

function checked(doc: Y.Doc, id: string, known: Character | undefined): Character {
  const { packs, ...fields } = unflatten(flatIn(doc), CHARACTER) as Record<string, unknown>;
  const notes = doc.getText('notes').toJSON().slice(0, LIMITS.text) || undefined;
  const lists = listsOf(rowsIn(doc));
  if (!lists) throw new FileError('One of its items is in no known place.');
  const text = JSON.stringify({ ...fields, ...lists, id, notes, editedAt: undefined });
  const opened = packs === undefined ? [] : (packs as unknown[]).map((pack) => checkedPack(isRecord(pack) ? pack : {}));
  if (opened.length > LIMITS.packs) throw new FileError(`It has more than ${LIMITS.packs} packs.`);
  checkSize(text.length + sum(opened, ({ length }) => length));
  const character = checkCharacter(parseJson(text), () => id);
  const homebrew = opened.length > 0 ? opened.map(({ pack }) => pack) : undefined;
  return {
    ...character,
    ...(homebrew && { packs: kept<Character['packs']>(homebrew, known?.packs) }),
    ...(character.writeIns && { writeIns: kept(character.writeIns, known?.writeIns) }),
  };
}

/**
 * The character in a document, or none while it is empty. Other devices wrote it, so it is checked like an imported
 * file, and a {@link FileError} says what is wrong. `known` is an earlier reading, whose rulebook may still serve.
 */
export function characterIn(doc: Y.Doc, id: string, known?: Character): Character | undefined {
  try {
    return doc.getMap('fields').size > 0 ? checked(doc, id, known) : undefined;
  } catch (error) {
    throw error instanceof FileError ? error : new FileError('It is not a character that Haversack wrote.');
  }
}

/**
 * What makes a document say outright what a merge has left it meaning: no amount out of bounds, no debt, no bag inside
 * itself. Later changes then count from what the players see. Only the host writes these, so each is made once.
 */
export function repairsFor(doc: Y.Doc): Changes {
  const flat = flatIn(doc);
  const totals = totalsOf(doc.getMap('quantities'));
  const paid = withoutDebts(doc, totals);
  const strays = rowsIn(doc, paid).filter(
    ({ id, at }) => !isEqual(at, (doc.getMap('items').get(id) as Y.Map<unknown>).get('at')),
  );
  const notes = doc.getText('notes');
  return {
    ...flatChanges(flat, flatOf(unflatten(flat, CHARACTER) as object)),
    items: new Map(strays.map(({ id, at }) => [id, { fields: new Map([['at', at]]), isNew: false }])),
    quantities: differences(totals, paid),
    notes: notes.length > LIMITS.text ? notes.toJSON().slice(0, LIMITS.text) : undefined,
  };
}

const isInPlay = (key: string): boolean => key.startsWith('["play"');

/** Whether a transaction changed nothing but the state of play, as most of an evening's do. */
export const isPlayOnly = ({ doc, changed: types }: Y.Transaction): boolean =>
  [...types].every(([type, keys]) =>
    [...keys].every((key) =>
      type === doc.share.get('amounts')
        ? isInPlay(thingOf(key ?? ''))
        : type === doc.share.get('fields') && isInPlay(key ?? ''),
    ),
  );

/** An earlier reading of a document with its present state of play, unless that is faulty or needs mending. */
export function withPlayIn(doc: Y.Doc, known: Character): Character | undefined {
  const ofPlay = (map: Y.Map<unknown>, thingIn = (key: string) => key): Map<string, unknown> => {
    const parts = new Map<string, unknown>();
    map.forEach((value, key) => isInPlay(thingIn(key)) && parts.set(key, value));
    return parts;
  };
  const flat = { fields: ofPlay(doc.getMap('fields')), amounts: totalsOf(ofPlay(doc.getMap('amounts'), thingOf)) };
  try {
    const { play } = (unflatten(flat, CHARACTER) ?? {}) as Pick<Character, 'play'>;
    const { fields, amounts } = flatChanges(flat, flatten(play && { play }, CHARACTER));
    if (fields.size + amounts.size > 0) return undefined;
    const text = JSON.stringify(play ?? {});
    checkSize(text.length);
    return { ...known, play: play && characterSchema.shape.play.parse(parseJson(text)) };
  } catch {
    // A whole reading names the fault.
    return undefined;
  }
}

/** A document that holds some updates. */
export function documentOf(...updates: Uint8Array[]): Y.Doc {
  const doc = new Y.Doc();
  for (const update of updates) Y.applyUpdate(doc, update);
  return doc;
}
