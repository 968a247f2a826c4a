import {
  capitalize,
  CREATURE_SIZES,
  figure,
  figureRoll,
  plainWords,
  rollText,
  statOf,
  statsIn,
  type Attack,
  type Creature,
  type Sheet,
} from '@/engine';

/** `CR 1/4`, or nothing for a creature that has no rating. */
export const challengeText = ({ challenge }: Creature): string | undefined =>
  challenge === undefined
    ? undefined
    : `CR ${challenge > 0 && challenge < 1 && Number.isInteger(1 / challenge) ? `1/${1 / challenge}` : figure(challenge)}`;

/** `Large beast · CR 1`. On a sheet its size may differ from the stat block's. */
export function sortText(creature: Creature, sheet?: Sheet): string {
  const size = (sheet && CREATURE_SIZES[statOf(sheet, 'size').value - 1]) ?? creature.size;
  const sort = `${capitalize(size)} ${plainWords(creature.kind)}`;
  return [sort, challengeText(creature)].filter(Boolean).join(' · ');
}

const inFeet = (sheet: Sheet, group: string): string[] =>
  statsIn(sheet, group).flatMap(({ id, name, value }) =>
    value > 0 ? `${id === 'speed' ? '' : name.replace(/ ?Speed$/, '')} ${figure(value)} ft`.trim() : [],
  );

/** `30 ft, Climb 30 ft`. */
export const speedsText = (sheet: Sheet): string => inFeet(sheet, 'speeds').join(', ');

/** `Darkvision 60 ft, Passive Perception 13`. */
export function sensesText(sheet: Sheet): string {
  const { name, value } = statOf(sheet, 'passive.perception');
  return [...inFeet(sheet, 'senses'), `${name} ${value}`].join(', ');
}

/** `AC 11 · 40 ft, Climb 30 ft`: what tells one form from another at a glance. */
export const formGist = (sheet: Sheet): string =>
  [`AC ${statOf(sheet, 'armorClass').value}`, speedsText(sheet)].filter(Boolean).join(' · ');

/** `1d4+3 piercing + 2d6 poison`: an attack's damage with the dice that it always adds. */
export function hitText({ id, damage, weapon, stat }: Attack, { rollEffects }: Sheet): string {
  const more = rollEffects
    .filter(({ weapon: its, effect }) => its === id && effect.does === 'add' && (effect.ask ?? effect.if) === undefined)
    .filter(({ keys }) => keys.has('attack.damage'))
    .map(({ effect }) => `${rollText(figureRoll(effect, stat.scope))} ${effect.damageType ?? weapon.damageType}`);
  return [`${rollText(damage)} ${weapon.damageType}`, ...more].join(' + ');
}

/** `reach 10 ft`, or `range 80/320 ft`. */
export const reachText = ({ weapon: { reach, range } }: Attack): string | undefined =>
  range && `${reach === 'melee' ? 'reach' : 'range'} ${range} ft`;
