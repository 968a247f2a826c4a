import { blankCharacter, idsWithState, inventoryOf, LIMITS, PLACES, type Character } from '@/engine';
import type { Party, Saved } from '@/files';
import { applyPatch, type Applied } from './apply';
import { diff, differOnlyInStamps, layoutsAlong } from './diff';
import { listsOf, rowsOf, surplusOf, type ItemRow } from './items';
import type { Layout } from './layout';
import type { Patch, PathStep } from './patch';

const WHOLE: Layout = { isWhole: true };
const COUNT: Layout = { amount: { usual: 0, most: LIMITS.quantity } };

const PACK: Layout = {
  fields: {
    name: { called: 'the name' },
    revision: { isStamp: true, amount: { usual: 0, most: 1_000_000_000 } },
    words: { keyedBy: ['id', 'ability'], called: 'an entry' },
  },
  each: { called: 'an entry' },
};

const PLAY: Layout = {
  isOptional: true,
  fields: {
    damage: COUNT,
    tempHp: COUNT,
    experience: { amount: { usual: 0, most: LIMITS.copper } },
    spent: { isOptional: true, each: COUNT },
    extra: { isOptional: true, each: COUNT },
    drained: COUNT,
    clock: { amount: { usual: 0, most: LIMITS.rounds } },
    running: { called: 'an effect', isOptional: true, each: WHOLE },
    deathSaves: { called: 'the death saves', isWhole: true },
    conditions: { called: 'a condition', keyedBy: ['condition'] },
  },
};

/** How a character is taken apart, but for their items. */
export const CHARACTER: Layout = {
  fields: {
    name: { called: 'the name' },
    notes: { called: 'the notes' },
    editedAt: { isTime: true, isStamp: true },
    classes: {
      called: 'a class or level',
      keyedBy: ['class'],
      isExclusive: true,
      each: { fields: { hitPointRolls: WHOLE } },
    },
    innate: { called: 'an ability score', each: WHOLE },
    paper: WHOLE,
    choices: { called: 'a choice', isOptional: true },
    powers: { called: 'a power', keyedBy: ['power'] },
    adjustments: { called: 'an adjustment', keyedBy: ['stat', 'subject'] },
    options: { isOptional: true },
    appearance: { called: 'the look', isOptional: true },
    profile: { called: 'who they are', isOptional: true },
    portrait: { called: 'the portrait' },
    cards: { called: 'a card', isOptional: true },
    packs: { called: 'the homebrew', each: PACK },
    play: PLAY,
    allies: { called: 'an ally', each: { fields: { play: PLAY, traits: WHOLE } } },
  },
};

const ITEM: Layout = {
  surplus: surplusOf,
  fields: {
    at: WHOLE,
    owned: { each: WHOLE, fields: { quantity: { amount: { usual: 1, most: LIMITS.quantity, isGoods: true } } } },
  },
};

const RECORD: Layout = {
  fields: {
    character: CHARACTER,
    items: { called: 'an item', each: ITEM },
    pack: PACK,
    party: { fields: { fight: { called: 'the fight', isWhole: true }, log: { each: WHOLE } } },
    binnedAt: { isTime: true },
  },
};

/** A record as patches see it. */
interface Laid {
  character?: Partial<Character>;
  items?: ItemRow[];
  pack?: Saved['value'];
  /** Its stash is the character. */
  party?: Partial<Party>;
  binnedAt?: string;
}

const NO_LISTS = Object.fromEntries(PLACES.map((place) => [place, undefined]));

function laidOut(saved: Saved | undefined, withItems = true): Laid | undefined {
  if (!saved) return undefined;
  const { value, binnedAt } = saved;
  if (value.format === 'haversack-pack') return { pack: value, binnedAt };
  const [owner, party] = value.format === 'haversack-party' ? [value.stash, { ...value, stash: undefined }] : [value];
  return { character: { ...owner, ...NO_LISTS }, items: withItems ? rowsOf(owner) : undefined, party, binnedAt };
}

/** Whoever in a record owns items: the character, or a party's stash. */
export const ownerIn = ({ value }: Partial<Saved> = {}): Character | undefined =>
  value?.format === 'haversack-party' ? value.stash : value?.format === 'haversack-character' ? value : undefined;

/** An edit that changes nothing for each item that gains a switch or an adjustment. It fails if the item is gone. */
function itemsNeeded(before: Character, after: Character): Patch {
  const had = idsWithState(before);
  return [...idsWithState(after)]
    .filter((id) => !had.has(id) && inventoryOf(before).has(id) && inventoryOf(after).has(id))
    .map((id) => ({ path: ['items', [id], 'id'], from: id, to: id }));
}

/** The patch between two states of a record. With one side missing, it makes or deletes the record. */
export function recordPatch(before: Saved | undefined, after: Saved | undefined): Patch {
  const [was, is] = [ownerIn(before), ownerIn(after)];
  const withItems = !was || !is || PLACES.some((place) => was[place] !== is[place]);
  const patch = diff(laidOut(before, withItems), laidOut(after, withItems), RECORD);
  return was && is ? [...patch, ...itemsNeeded(was, is)] : patch;
}

/** Whether two characters or packs say the same, whenever they were edited. */
export const isSame = (one: Saved['value'], other: Saved['value']): boolean =>
  differOnlyInStamps(laidOut({ value: one }), laidOut({ value: other }), RECORD);

/** Whether an item has gone, and left behind a switch or an adjustment that another change gave it. */
const strandsState = (before: Character, after: Character): boolean =>
  [...idsWithState(after)].some((id) => inventoryOf(before).has(id) && !inventoryOf(after).has(id));

/** Applies a patch to a record as it is now, or to none. */
export function patchRecord(present: Saved | undefined, patch: Patch): Applied<Saved | undefined> {
  const applied = applyPatch(laidOut(present), patch, RECORD);
  if (!applied.ok) return applied;
  const { character: fields, items = [], pack, party, binnedAt } = (applied.value ?? {}) as Laid;
  if (!fields) return { ok: true, value: pack && { value: pack, binnedAt } };
  const [lists, was] = [listsOf(items), ownerIn(present)];
  const value = lists && { ...blankCharacter(''), ...fields, ...lists };
  if (!value || (was && strandsState(was, value))) return { ok: false, path: ['items'] };
  return {
    ok: true,
    value: { value: party ? ({ members: [], log: [], ...party, stash: value } as Party) : value, binnedAt },
  };
}

/** What a message calls the part of a record at a path, if it has a name. */
export const partName = (path: PathStep[]): string | undefined =>
  layoutsAlong(path, RECORD).find(({ called }) => called)?.called;

/** Whether a patch that moves goods found that done. Such a side of a hand-over cannot be taken back. */
export const foundGoodsGone = (patch: Patch, present: Saved | undefined, patched: Saved | undefined): boolean =>
  patch.some(({ path }) => path[0] === 'items') &&
  recordPatch(present, patched).every(({ path }) => path[0] !== 'items');
