import { orNothing, withKey } from '../collections';
import { statName } from '../rulebook/rulebook';
import { adjustmentFor } from '../sheet/derive';
import { figure } from '../text';
import { LIMITS } from '../vocabulary';
import { entryFrom, numberFrom, textFrom } from './checks';
import { Refused, type Handler, type Typed } from './move';

/** Writes on the card of a companion or a shape. */
export const setCard: Handler<'setCard'> = (character, { key, text }) => ({
  character: { ...character, cards: withKey(character.cards, key, textFrom(text, 'A card', LIMITS.text)) },
  message: 'Changed the card.',
});

/** Pins a row of the sheet, or lets it go. */
export const pin: Handler<'pin'> = (character, { key, on }) => {
  const { pins = [] } = character;
  if (pins.includes(key) === on) return { character, message: 'Nothing was changed.' };
  return {
    character: { ...character, pins: orNothing(on ? [...pins, key] : pins.filter((other) => other !== key)) },
    message: on ? 'Pinned it.' : 'Unpinned it.',
  };
};

/** Turns paying, or the weight rules, on or off. */
export const setOptions: Handler<'setOptions'> = (character, { paying, ignoreWeight }) => {
  const was = character.options;
  const options = {
    ...was,
    paying: (paying ?? was?.paying) || undefined,
    ignoreWeight: (ignoreWeight ?? was?.ignoreWeight) || undefined,
  };
  const payingMessage = paying ? 'New items now cost money.' : 'New items are now free.';
  const weightMessage = options.ignoreWeight
    ? 'Weight and containers now only warn.'
    : 'Weight and container limits now hold.';
  return { character: { ...character, options }, message: paying === undefined ? weightMessage : payingMessage };
};

const MOST = 1_000_000;

/** Adjusts or overrides a number, or clears that. */
export const adjust: Handler<'adjust'> = (character, { stat, subject, ...move }, { rulebook }) => {
  if (subject === '') throw new Refused('unknown-entry', 'A subject cannot be empty.');
  textFrom(subject, 'A subject', LIMITS.name);
  const clears = move.add === undefined && move.set === undefined;
  const known = clears ? rulebook.stats.get(stat.toLowerCase()) : entryFrom(rulebook.stats, stat.toLowerCase(), 'stat');
  const amount = (typed: Typed | undefined, name: string): number | undefined =>
    typed === undefined
      ? undefined
      : numberFrom(typed, { name, min: -MOST, max: MOST, fractions: known?.format === 'weight' });
  const [add, set] = [amount(move.add, 'An adjustment') || undefined, amount(move.set, 'An override')];
  const others = (character.adjustments ?? []).filter(
    (one) => one.subject !== subject || one.stat.toLowerCase() !== stat.toLowerCase(),
  );
  const note = textFrom(move.note?.trim(), 'A reason', LIMITS.line) || undefined;
  const own =
    add === undefined && set === undefined
      ? []
      : [{ ...adjustmentFor(character, stat, subject), stat: known?.id ?? stat, subject, add, set, note }];
  if (own.length > 0 && others.length >= LIMITS.adjustments && !adjustmentFor(character, stat, subject))
    throw new Refused('over-limit', `A character can have ${figure(LIMITS.adjustments)} adjustments at most.`);
  const name = statName(stat, rulebook);
  return {
    character: { ...character, adjustments: orNothing([...others, ...own]) },
    message: own.length > 0 ? `Adjusted ${name}.` : `${name} follows the rules again.`,
  };
};
