import { nameFromId, own } from '@/engine';
import { SKILLS as SKILL_KEYS } from '../../foundryKeys';
import type { Training } from '../dossier';
import { abilityNamed, SKILLS } from '../stats';

/** The skill that a key stands for. */
export const skillNamed = (key: string): string | undefined => SKILLS[SKILL_KEYS.findIndex(([, one]) => one === key)];

/** The keys that are not plain words. */
// prettier-ignore
const NAMES: Record<string, string> = {
  sim: 'Simple weapons', mar: 'Martial weapons', lgt: 'Light armor', med: 'Medium armor', hvy: 'Heavy armor', shl: 'Shields',
  deep: 'Deep Speech', cant: "Thieves' Cant", sign: 'Common Sign Language',
  alchemist: "Alchemist's Supplies", brewer: "Brewer's Supplies", calligrapher: "Calligrapher's Supplies",
  carpenter: "Carpenter's Tools", cartographer: "Cartographer's Tools", cobbler: "Cobbler's Tools", cook: "Cook's Utensils",
  glassblower: "Glassblower's Tools", jeweler: "Jeweler's Tools", leatherworker: "Leatherworker's Tools", mason: "Mason's Tools",
  painter: "Painter's Supplies", potter: "Potter's Tools", smith: "Smith's Tools", tinker: "Tinker's Tools",
  weaver: "Weaver's Tools", woodcarver: "Woodcarver's Tools", disg: 'Disguise Kit', forg: 'Forgery Kit', herb: 'Herbalism Kit',
  navg: "Navigator's Tools", pois: "Poisoner's Kit", thief: "Thieves' Tools", card: 'Playing Cards', chess: 'Dragonchess',
  art: "Artisan's tools", game: 'Gaming sets', music: 'Musical instruments', vehicle: 'Vehicles', land: 'Land vehicles',
  water: 'Water vehicles', panflute: 'Pan Flute', lighthammer: 'Light Hammer', warpick: 'War Pick',
  handcrossbow: 'Hand Crossbow', heavycrossbow: 'Heavy Crossbow', lightcrossbow: 'Light Crossbow',
  studded: 'Studded Leather', chainshirt: 'Chain Shirt', scalemail: 'Scale Mail', halfplate: 'Half Plate',
  ringmail: 'Ring Mail', chainmail: 'Chain Mail',
};

/** The name of a tool, weapon, armor or language. */
export const nameOfKey = (key: string): string => own(NAMES, key) ?? nameFromId(key);

/** What each of an actor's `traits` holds, and each kind of key in an advancement. */
export const TRAINING_KINDS: Record<string, Training['kind']> = {
  languages: 'language',
  dr: 'resistance',
  di: 'immunity',
  ci: 'immunity',
  dv: 'vulnerability',
  weaponProf: 'proficiency',
  armorProf: 'proficiency',
  toolProf: 'proficiency',
  weapon: 'proficiency',
  armor: 'proficiency',
  tool: 'proficiency',
};

/** The training for a key of an advancement, such as `skills:prc`. */
export function trainingOfKey(key: string, mode: string | undefined): Training[] {
  const [group = '', last = ''] = [key.split(':')[0], key.split(':').at(-1)];
  const name = group === 'skills' ? skillNamed(last) : group === 'saves' ? abilityNamed(last) : nameOfKey(last);
  const usual = group === 'skills' ? 'proficiency' : group === 'saves' ? 'save' : own(TRAINING_KINDS, group);
  const kind = mode === 'mastery' ? mode : mode === 'expertise' || mode === 'forcedExpertise' ? 'expertise' : usual;
  return name && kind && last !== '*' ? [{ kind, name }] : [];
}
