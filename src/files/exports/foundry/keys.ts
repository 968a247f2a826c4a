import { own, type Item } from '@/engine';

/** Our kinds of ammunition, by Foundry's keys. */
// prettier-ignore
export const AMMUNITION: Record<string, string> = {
  arrow: 'arrow', bolt: 'crossbowBolt', needle: 'blowgunNeedle', 'sling-bullet': 'slingBullet', 'firearm-bullet': 'firearmBullet',
};

/** Our armor training, by Foundry's keys. */
// prettier-ignore
export const ARMOR_TRAINING: Record<string, string> = {
  'light-armor-training': 'lgt', 'medium-armor-training': 'med', 'heavy-armor-training': 'hvy', 'shield-training': 'shl',
};

/** The languages that Foundry lists. Any other goes in as text. */
// prettier-ignore
export const LANGUAGES: Record<string, string> = {
  ...Object.fromEntries(
    'common draconic dwarvish elvish gnomish abyssal celestial druidic infernal primordial sylvan undercommon aquan auran ignan terran'
      .split(' ').map((id) => [id, id]),
  ),
  'common-sign-language': 'sign', 'giant-language': 'giant', 'goblin-language': 'goblin', 'halfling-language': 'halfling',
  'orc-language': 'orc', 'deep-speech': 'deep', 'thieves-cant': 'cant',
};

// prettier-ignore
const BASE_ITEMS: Record<string, string> = {
  'studded-leather-armor': 'studded', 'disguise-kit': 'disg', 'forgery-kit': 'forg', 'herbalism-kit': 'herb',
  'navigators-tools': 'navg', 'poisoners-kit': 'pois', 'thieves-tools': 'thief', dragonchess: 'chess', 'playing-cards': 'card',
};

/** Foundry's key for a weapon, an armor or a tool. */
export function baseItemOf({ id, tags, countsAs = id }: Pick<Item, 'id' | 'tags' | 'countsAs'>): string {
  if (tags?.includes('quarterstaff')) return 'quarterstaff';
  return own(BASE_ITEMS, countsAs) ?? countsAs.replace(/-armor$|s-(supplies|tools|utensils)$|[^a-z0-9]/g, '');
}

/** `str` for Strength, and `evo` for Evocation. */
export const short = (id: string): string => (id === 'transmutation' ? 'trs' : id.slice(0, 3));
