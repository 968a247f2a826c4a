import { nameFromId } from '@/engine';
import { ACTION_NAMES } from '../words';
import * as play from './playWording';
import { forPlace, type Draft, type Spec } from './spec';

// Each table is keyed by a field's place or bare name. A field that none of them names still gets a working editor.

/** Labels for the fields whose titles were written for a file's author. */
const LABELS: typeof play.LABELS = {
  ...play.LABELS,
  summary: 'Description',
  priceCp: 'Price',
  op: 'How',
  'effects.value': 'Amount',
  'effects.if': 'When',
  'effects.while': 'While it is',
  'stats.id': 'Stat',
  'creatures.grants': 'Skills, saves and resistances',
  'clothingTypes.requires': 'Must go over',
  'uses.max': 'How many uses',
  action: 'Action it takes',
  grants: 'Gives',
  'grants.traits': 'Skills and other traits',
  where: 'Which of them',
  options: 'Only these',
  'prerequisite.text': 'What it needs, in words',
  'prerequisite.if': 'What it needs, as a formula',
};

/** What a form calls a field of a row. */
export function labelOf(place: string, { title }: Spec, row: Draft = {}): string {
  const label = forPlace(LABELS, place);
  return (typeof label === 'function' ? label(row) : label) ?? title ?? nameFromId(place.slice(place.indexOf('.') + 1));
}

/** The label of the field that a path such as `effects[0].value` leads to. */
export function labelAt(spec: Spec, holder: string, path: string): string {
  const [name = '', ...rest] = path.replace(/\[\d+]/g, '').split('.');
  const field = spec.properties?.[name] ?? {};
  return rest.length > 0 ? labelAt(field.items ?? field, name, rest.join('.')) : labelOf(`${holder}.${name}`, field);
}

/** The fields that take two columns. */
export const WIDE = [
  ...play.WIDE,
  'name',
  'if',
  'layer',
  'where',
  'fits',
  'from',
  'stats.id',
  'stats.stat',
  'effects.stat',
  'power',
  'item',
  'text',
  'note',
  'label',
  'rivalIf',
  'format',
];

/** Help in place of the schema's. An empty one shows none. */
export const HINTS: Record<string, string> = {
  ...play.HINTS,
  stat: '',
  kind: '',
  while: '',
  layer: '',
  where: '',
  fits: '',
  look: '',
  size: '',
  category: '',
  'stats.id': '',
  'stats.formula': 'A number, or a sum such as 10 + Wisdom modifier. Start on the name of a stat to see suggestions.',
  'spell.dice': 'Such as 8d6.',
  'spell.damageType': '',
  format: '',
  'effects.if': '',
  options: '',
  score: '1 to 30. Most have 10.',
  tags: 'What it counts as, such as food or metal. Containers and formulas go by these.',
  accepts: 'Leave it empty to take anything.',
  refuses: '',
  traits: 'Also tools, languages and resistances.',
};

/** What it means to leave a menu alone. */
export const UNSET: Record<string, string> = {
  ...play.UNSET,
  action: 'No action',
  size: 'Small',
  largestSize: 'Any size',
  clothingType: 'Not worn',
  rarity: 'Not magic',
  look: 'Chosen for me',
  while: 'In use',
  format: 'A plain number',
  group: 'House rules',
  per: 'The whole character',
  role: 'Always ready',
};

/** The words for a menu's options, in the order to offer them. */
export const OPTION_WORDS: Record<string, Record<string, string>> = {
  ...play.OPTION_WORDS,
  op: {
    add: 'Add',
    multiply: 'Multiply by',
    atLeast: 'Raise to at least',
    atMost: 'Lower to at most',
    set: 'Set to',
    base: 'Start from',
    addAfter: 'Add after any raise',
  },
  action: ACTION_NAMES,
  rest: { short: 'A short rest', long: 'A long rest', manual: 'No rest' },
  format: { signed: 'A bonus, such as +3', feet: 'Feet', weight: 'Pounds', plain: 'A count, such as 3' },
  from: {
    traits: 'Skills, languages and other traits',
    feats: 'Feats',
    powers: 'Powers and spells',
    creatures: 'Creatures, as known forms',
  },
  gear: { merge: 'Merge into the form', wear: 'Stay on', drop: 'Drop' },
  role: {
    always: 'Always ready',
    known: 'Known',
    prepared: 'Prepared',
    book: 'Written in a book',
    mark: 'Only pointed at',
  },
  waives: { strength: 'Strength needed', noisy: 'Disadvantage on Stealth', training: 'Training needed' },
};

/** The fields of a row or a block that show at once. The rest are folded away. With no list, all show. */
export const FIRST: Record<string, string[]> = {
  ...play.FIRST,
  effects: ['stat', 'op', 'value', 'while', 'if'],
  uses: ['max', 'rest'],
  grants: ['traits', 'feats', 'powers'],
  powers: ['power', 'level'],
  choices: ['name', 'count', 'from', 'where', 'options'],
  features: ['name', 'level', 'summary', 'attack', 'effects'],
  attack: ['reach', 'range', 'toHit', 'dice', 'die', 'value', 'damageType'],
  shape: ['where', 'keeps', 'keepsStats', 'gear', 'lendsHitPoints'],
  summons: ['creatures', 'count', 'replaces'],
  container: ['maxWeight', 'largestSize', 'accepts', 'weightless', 'protects'],
  compartments: ['name', 'maxWeight', 'maxCount', 'largestSize'],
  weapon: ['damage', 'damageType', 'category', 'reach', 'properties'],
  spell: [
    'level',
    'school',
    'classes',
    'castingTime',
    'range',
    'duration',
    'components',
    'dice',
    'damageType',
    'save',
    'attack',
    'concentration',
  ],
};

/** What one row of a list is called, where dropping the s will not do. */
export const ROW_NOUNS: Record<string, string> = {
  ...play.ROW_NOUNS,
  unpacks: 'item',
  stats: 'speed or sense',
  summons: 'summons',
  features: 'feature',
  picks: 'fixed pick',
  powers: 'power or spell',
  parts: 'modifier roll',
  grants: 'gift',
  uses: 'limit',
  starting: 'first class',
  multiclass: 'later class',
  quickBuild: 'quick build',
};
