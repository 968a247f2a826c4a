import type { List, Rulebook } from '@/engine';
import { isRecord } from '@/files';
import type { Draft } from '@/ui/forms/spec';
import { STARTS } from '@/ui/forms/behavior';
import type { PrintedKind } from '@/ui/printed/read';
import { keyOf } from '@/ui/packs/packs';
import { adaptClothing, adaptFormula, adaptItem, adaptSpell } from './adapting';

/** Something that a game master can make: a list, and a way into its form. */
export interface Kind {
  list: List;
  title: string;
  icon: string;
  /** What it is for, in a few words. */
  gist: string;
  /** The fields that show at once. */
  first: string[];
  omit?: string[];
  start?: Draft;
  /** Kinds of one family lead to each other's forms. */
  family?: 'gear' | 'powers' | 'rules';
  /** What a book's text is read as, to fill in its form. */
  printed?: PrintedKind;
  /** Fills in what follows from a change. */
  adapt?: (now: Draft, before: Draft, rulebook: Rulebook) => Draft;
}

const ITEM = ['name', 'icon', 'size', 'weight', 'priceCp'];
const FEATURE = ['name', 'icon', 'summary'];
/** A changed formula leaves these as the stat has them. */
const STAT_OWN = ['name', 'group', 'per', 'format'];

/**
 * Every kind, by the step of its address. Each list is the name of one. The tiles keep this order: the rules
 * start at `formulas`, and the rarer kinds at `modifiers`.
 */
// prettier-ignore
export const KINDS = {
  words: { list: 'words', title: 'Ability word', icon: 'muscle-up', gist: 'Such as invincible', first: ['name', 'ability', 'score', 'summary', 'effects', 'icon', 'appearance'] },
  items: { list: 'items', family: 'gear', title: 'Item', printed: 'item', icon: 'gem-pendant', gist: 'To wear, hold or carry', first: [...ITEM, 'clothingType', 'color', 'summary', 'effects'], adapt: adaptItem },
  clothingTypes: {
    list: 'clothingTypes', family: 'gear', title: 'Clothing type', icon: 'cape', gist: 'A new layer, such as a tabard',
    first: ['name', 'slot', 'look', 'requires', 'layer'], start: { slot: 'torso' }, adapt: adaptClothing,
  },
  containers: {
    list: 'items', family: 'gear', title: 'Container', printed: 'item', icon: 'swap-bag', gist: 'A bag with rules',
    first: [...ITEM, 'container', 'carriedLook', 'summary'], start: { container: {} },
  },
  weapons: {
    list: 'items', family: 'gear', title: 'Weapon', printed: 'item', icon: 'broadsword', gist: 'Plain or magic',
    first: [...ITEM, 'look', 'color', 'weapon', 'summary', 'effects'],
    start: { size: 'medium', weapon: STARTS.weapon },
  },
  armor: {
    list: 'items', family: 'gear', title: 'Armor', printed: 'item', icon: 'breastplate', gist: 'Or a shield',
    first: [...ITEM, 'look', 'color', 'armor', 'summary', 'effects'],
    start: { size: 'large', clothingType: 'armor', armor: STARTS.armor },
  },
  powers: {
    list: 'powers', family: 'powers', title: 'Power', printed: 'feature', icon: 'fire-ray', gist: 'A gift, sense or talent',
    first: ['name', 'icon', 'kind', 'action', 'summary', 'uses', 'effects'], start: { kind: 'talent' },
  },
  spells: {
    list: 'powers', family: 'powers', title: 'Spell', printed: 'spell', icon: 'spell-book', gist: 'For any class list',
    first: [...FEATURE, 'spell'], omit: ['kind'], adapt: adaptSpell,
    start: { kind: 'spell', action: 'action', spell: STARTS.spell },
  },
  feats: { list: 'feats', title: 'Feat', printed: 'feat', icon: 'laurels', gist: 'Origin, general or epic', first: ['name', 'icon', 'kind', 'summary', 'effects', 'grants'], start: { kind: 'general' } },
  species: {
    list: 'species', title: 'Species', icon: 'dwarf-face', gist: 'Or a race, with its features', first: [...FEATURE, 'effects', 'features', 'appearance'],
    start: { effects: [{ stat: 'speed', op: 'base', value: 30 }] },
  },
  backgrounds: {
    list: 'backgrounds', title: 'Background', icon: 'prayer', gist: 'Skills, a feat and a kit', first: [...FEATURE, 'grants', 'choices', 'kits'],
    start: { choices: [{ id: 'increases', name: 'ability increase', count: 3, from: 'traits', where: 'is("increase")', repeats: 2 }] },
  },
  subclasses: {
    list: 'subclasses', title: 'Subclass', printed: 'subclass', icon: 'upgrade', gist: 'Features by level',
    first: ['name', 'class', 'icon', 'summary', 'features'], start: { features: [{ level: 3 }] },
  },
  creatures: {
    list: 'creatures', title: 'Creature', printed: 'creature', icon: 'wolf-head', gist: 'A form, a pet or a mount',
    first: ['name', 'icon', 'kind', 'size', 'challenge', 'armorClass', 'hitPoints', 'speed', 'scores', 'stats', 'grants', 'summary', 'features'],
    start: {
      kind: 'beast', size: 'medium', challenge: 0, armorClass: 10, hitPoints: 10, speed: 30,
      scores: STARTS.scores,
    },
  },

  formulas: { list: 'stats', family: 'rules', title: 'Changed formula', icon: 'abacus', gist: 'Work out any stat your way', first: ['id', 'formula'], omit: STAT_OWN, adapt: adaptFormula },
  stats: { list: 'stats', family: 'rules', title: 'New stat', icon: 'brain', gist: 'Such as Sanity', first: ['name', 'format', 'formula', 'summary'] },
  rules: { list: 'rules', family: 'rules', title: 'Written rule', icon: 'scroll-quill', gist: 'Prints on every sheet', first: ['name', 'summary', 'effects'] },
  extraFeat: {
    list: 'rules', family: 'rules', title: 'Extra feat', icon: 'laurels', gist: 'One more for everyone', first: ['name', 'summary', 'choices', 'grants'],
    start: { name: 'Extra feat', summary: 'Everyone starts with one more feat.', choices: [{ name: 'extra feat', count: 1, from: 'feats', where: 'is("origin")' }] },
  },
  pointBudget: {
    list: 'stats', family: 'rules', title: 'Point budget', icon: 'two-coins', gist: 'More or fewer points', first: ['id', 'formula'], omit: STAT_OWN,
    start: { id: 'pointBudget', formula: 27 }, adapt: adaptFormula,
  },

  modifiers: {
    list: 'modifiers', title: 'Enchantment or material', icon: 'magic-swirl', gist: 'Goes on an item',
    first: ['name', 'kind', 'fits', 'base', 'summary', 'effects'], start: { kind: 'enchantment', fits: 'is("weapon")' },
  },
  traits: { list: 'traits', title: 'Trait', icon: 'talk', gist: 'A language or proficiency', first: ['name', 'kind', 'summary', 'effects'] },
  conditions: { list: 'conditions', title: 'Condition', icon: 'knocked-out-stars', gist: 'Suffered in play', first: [...FEATURE, 'levels', 'effects'] },
  terms: { list: 'terms', title: 'Rules term', icon: 'open-book', gist: 'Or an action for everyone', first: ['name', 'summary', 'action', 'checks'] },
  classes: { list: 'classes', title: 'Class', icon: 'crossed-swords', gist: 'Easiest from a copy', first: ['name', 'icon', 'color', 'hitDie', 'subclassLevel', 'summary', 'keyAbilities', 'features'] },
  slots: { list: 'slots', title: 'Body slot', icon: 'belt', gist: 'A new place to wear things', first: ['name', 'main'] },
  lootTables: { list: 'lootTables', title: 'Loot table', icon: 'open-treasure-chest', gist: 'Random finds', first: ['name', 'bases', 'parts'] },
  saleRates: { list: 'saleRates', title: 'Sale rate', icon: 'two-coins', gist: 'What things sell for', first: ['id', 'rate'] },
  effects: {
    list: 'effects', title: 'Effect on everyone', icon: 'upgrade', gist: 'With no text',
    first: ['stat', 'op', 'value', 'if', 'label'], start: STARTS.effects,
  },
} satisfies Record<string, Kind> & Record<List, Kind>;

/** The name of a kind. */
export type KindName = keyof typeof KINDS;

/** The kind whose form suits an entry that exists. */
export function kindOf(list: List, row: unknown, builtIn: Rulebook): Kind {
  const { container, weapon, armor, spell } = isRecord(row) ? row : ({} as Draft);
  if (list === 'stats' && builtIn.stats.has(keyOf(list, row) ?? '')) return KINDS.formulas;
  if (list === 'powers' && spell) return KINDS.spells;
  if (list !== 'items') return KINDS[list];
  return weapon ? KINDS.weapons : armor ? KINDS.armor : container ? KINDS.containers : KINDS.items;
}
