import { labelsWithGivers } from '../choices/options';
import { groupBy } from '../collections';
import { diceCount, readRoll, volleyText, type Roll } from '../dice';
import { subjectOf } from '../gear/labels';
import { memo } from '../memo';
import type { Power, Spell } from '../schema/pack';
import { castingAbilityOf } from '../sources/casting';
import { isReady, sourceName, type Source } from '../sources/source';
import type { StatValue } from '../stats/evaluate';
import { stack, type Part } from '../stats/stack';
import { ABILITIES, type Ability } from '../vocabulary';
import { countersFrom } from './counters';
import { statOf, type Sheet } from './derive';
import { lineFor, originOf, type FeatureLine } from './features';
import { statsFor } from './perSubject';

/** The numbers of one spell, as this character casts it. */
export interface Casting {
  ability: Ability;
  /** For a spell with a saving throw: the ability's DC, and this spell's own with any bonus. */
  dc?: StatValue;
  attack?: StatValue;
  /** Its damage or healing at its lowest level, or a cantrip's at the character's. */
  roll?: Roll;
  /** The dice that follow the first, where a spell deals several kinds of damage. */
  moreRolls: Roll[];
  /** How many beams, darts or rays each have those dice. */
  shots: number;
  /** What features add to its damage. */
  damageBonus: StatValue;
  /** The roll with its type, such as `2d10 fire` or `2 × 1d10+4 force`. */
  rollText?: string;
}

/** A power that a character has, from however many sources. */
export interface PowerLine extends FeatureLine {
  spell?: Spell;
  /** `book` is written down but not prepared; `own` is one that the player added themselves. */
  standing: 'own' | 'always' | 'prepared' | 'book';
  notes: string[];
  /** The choice that it can be taken out of, if one gave it. */
  choice?: string;
  casting?: Casting;
}

const best = (abilities: readonly Ability[], sheet: Sheet): Ability | undefined =>
  abilities.toSorted(
    (one, other) => statOf(sheet, `spellDc.${other}`).value - statOf(sheet, `spellDc.${one}`).value,
  )[0];

/** The abilities that a character casts with. */
export const castingAbilities = memo((sheet: Sheet): Ability[] => {
  const spells = sheet.sources.filter(({ entry, kind }) => kind === 'power' && (entry as Power).spell);
  const used = new Set(spells.map((source) => castingAbilityOf(source, sheet.choices)));
  for (const { choice, by } of sheet.choices)
    if (choice.from === 'powers' && by) used.add(castingAbilityOf(by, sheet.choices));
  return ABILITIES.filter((ability) => used.has(ability));
});

/** The number that an item casts a spell with, where the character has no other way to cast it. */
function fixedBy(sources: Source[], term: 'dc' | 'toHit', own: StatValue): StatValue {
  const ready = sources.filter(isReady);
  if (ready.length === 0 || ready.some(({ terms }) => terms?.[term] === undefined)) return own;
  const parts = ready.map(({ terms, parent }): Part => ({
    source: parent ? sourceName(parent) : '',
    op: 'set',
    value: terms?.[term] ?? 0,
  }));
  return { ...own, ...stack(parts), adjusted: undefined };
}

function castingOf(power: Power, spell: Spell, sources: Source[], sheet: Sheet): Casting {
  // A spell from an item, or one added by hand, uses the character's own ability, or else their best mind.
  const given = sources.flatMap((source) => castingAbilityOf(source, sheet.choices) ?? []);
  const ability =
    best(given, sheet) ?? best(castingAbilities(sheet), sheet) ?? best(ABILITIES.slice(3), sheet) ?? 'intelligence';
  const subject = subjectOf(power, 'power', labelsWithGivers(power, sources));
  const stat = statsFor(sheet, { per: 'spell', id: power.id, subject });
  const [dc, extra] = [statOf(sheet, `spellDc.${ability}`), stat('spell.saveBonus')];
  const read = (spell.dice ?? '').split(/\+(?=\s*\d+d)/).map(readRoll);
  const [dice, ...moreRolls] = read.every((one) => one !== undefined) ? read : [];
  const tier = statOf(sheet, 'cantripTier').value;
  const damageBonus = stat('spell.damage');
  const bonus = damageBonus.value + (spell.addsModifier ? statOf(sheet, `modifier.${ability}`).value : 0);
  const roll = dice && {
    count: diceCount(dice.count * (spell.grows === 'dice' ? tier : 1)),
    sides: stat('spell.die').value || dice.sides,
    bonus: dice.bonus + bonus,
  };
  const shots = (spell.shots ?? 1) * (spell.grows === 'beams' ? tier : 1);
  const text = roll ? volleyText([roll, ...moreRolls], shots) : spell.dice;
  return {
    ability,
    dc:
      spell.save &&
      fixedBy(sources, 'dc', { ...dc, value: dc.value + extra.value, parts: [...dc.parts, ...extra.parts] }),
    attack: spell.attack && fixedBy(sources, 'toHit', statOf(sheet, `spellAttack.${ability}`)),
    roll,
    moreRolls,
    shots,
    damageBonus,
    rollText: text && [text, spell.damageType].filter(Boolean).join(' '),
  };
}

/** A power that comes in several ways stands by the best of them. */
const STANDINGS = ['own', 'always', 'prepared'] as const;

function standingOf({ parent, pickedIn }: Source): PowerLine['standing'] {
  const role = pickedIn?.choice.role;
  return role === 'prepared' || role === 'book' ? role : parent ? 'always' : 'own';
}

function powerLine(sources: Source[], sheet: Sheet): PowerLine {
  const ready = sources.filter(isReady);
  const first = (ready[0] ?? sources[0]) as Source;
  const power = first.entry as Power;
  return {
    ...lineFor(first, sheet),
    key: `power:${power.id}`,
    origin:
      [...new Set((ready.length > 0 ? ready : sources).flatMap((source) => originOf(source, sheet) ?? []))].join(
        ', ',
      ) || undefined,
    counters: sources.flatMap((source) => countersFrom(source, sheet)),
    spell: power.spell,
    standing: STANDINGS.find((standing) => sources.some((source) => standingOf(source) === standing)) ?? 'book',
    notes: sources.flatMap(({ terms }) => terms?.note ?? []),
    choice: (ready.find(({ pickedIn }) => pickedIn) ?? first).pickedIn?.key,
    casting: power.spell && castingOf(power, power.spell, sources, sheet),
  };
}

/** Every power of a character: gifts first, then spells by level and name. */
export const powersOf = memo((sheet: Sheet): PowerLine[] => {
  const isListed = ({ kind, entry, pickedIn }: Source): boolean =>
    (kind === 'power' || pickedIn?.choice.from === 'powers') && !entry.hidden && pickedIn?.choice.role !== 'mark';
  return [...groupBy(sheet.sources.filter(isListed), ({ entry }) => entry).values()]
    .map((sources) => powerLine(sources, sheet))
    .sort(
      (one, other) =>
        (one.spell?.level ?? -1) - (other.spell?.level ?? -1) ||
        (one.spell ? one.name.localeCompare(other.name, 'en') : 0),
    );
});
