import { capitalize, featuresOf, powersOf, speciesWord, type FeatureLine, type Sheet } from '@/engine';

/** Rope and rations can be used, but are told among the gear. */
const isPlainGear = ({ kind, entry, counters, card, badge }: FeatureLine): boolean =>
  kind === 'item' && !('rarity' in entry) && counters.length === 0 && !card && !badge;

/** Every feature, magic item, house rule and gift. */
export const linesOf = (sheet: Sheet): FeatureLine[] => [
  ...featuresOf(sheet).filter((line) => !isPlainGear(line)),
  ...powersOf(sheet).filter(({ spell }) => !spell),
];

/** Whether a line belongs among the actions: it takes one, or can be spent, rolled or switched. */
export const isOnTurn = ({ entry, idle, counters, figures, switch: toggle }: FeatureLine): boolean =>
  !idle && (Boolean(entry.action ?? toggle) || counters.length > 0 || figures.some(({ roll }) => roll));

const KIND_TITLES: Partial<Record<FeatureLine['kind'], string>> = {
  feat: 'Feats',
  item: 'Magic and special items',
  power: 'Powers',
  word: 'Powers',
  writeIn: 'Your own',
};

/** The heading that a line goes under in the list of features. */
export function titleOf({ kind, key }: FeatureLine, { rulebook }: Sheet): string {
  if (KIND_TITLES[kind]) return KIND_TITLES[kind];
  if (key.startsWith('creature:')) return 'Traits of your form';
  if (key.startsWith('class:')) return 'Class features';
  return key.startsWith('species') ? `${capitalize(speciesWord(rulebook))} traits` : 'Other features';
}
