// Foundry's words for ours, which its import and its export share.

/** Foundry's keys for skills, by our stats, with the ability of each. */
// prettier-ignore
export const SKILLS = [
  ['acrobatics', 'acr', 'dexterity'], ['animalHandling', 'ani', 'wisdom'], ['arcana', 'arc', 'intelligence'],
  ['athletics', 'ath', 'strength'], ['deception', 'dec', 'charisma'], ['history', 'his', 'intelligence'],
  ['insight', 'ins', 'wisdom'], ['intimidation', 'itm', 'charisma'], ['investigation', 'inv', 'intelligence'],
  ['medicine', 'med', 'wisdom'], ['nature', 'nat', 'intelligence'], ['perception', 'prc', 'wisdom'],
  ['performance', 'prf', 'charisma'], ['persuasion', 'per', 'charisma'], ['religion', 'rel', 'intelligence'],
  ['sleightOfHand', 'slt', 'dexterity'], ['stealth', 'ste', 'dexterity'], ['survival', 'sur', 'wisdom'],
] as const;

/** Sizes, the smallest first, with the squares that a token takes. */
// prettier-ignore
export const SIZES = [['tiny', 0.5], ['sm', 1], ['med', 1], ['lg', 2], ['huge', 3], ['grg', 4]] as const;

/** Our weapon properties, by Foundry's keys. */
// prettier-ignore
export const PROPERTIES: Record<string, string> = {
  ammunition: 'amm', finesse: 'fin', heavy: 'hvy', light: 'lgt', loading: 'lod', reach: 'rch', special: 'spc',
  thrown: 'thr', 'two-handed': 'two', versatile: 'ver',
};

/** Our kinds of feat, by Foundry's keys. Any other is `general` in both. */
export const FEAT_KINDS: Record<string, string> = {
  origin: 'origin',
  'fighting-style': 'fightingStyle',
  'epic-boon': 'epicBoon',
};

/** What each coin is worth in copper, the largest first. */
export const COINS: Record<string, number> & Record<'gp' | 'sp' | 'cp', number> = {
  pp: 1000,
  gp: 100,
  ep: 50,
  sp: 10,
  cp: 1,
};

/** Our id for one of Foundry's keys in a table. */
export const oursIn = (table: Record<string, string>, key: string | undefined): string | undefined =>
  Object.keys(table).find((id) => table[id] === key);
