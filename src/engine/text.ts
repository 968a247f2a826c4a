/** The plain form of an id as someone typed it: `" Plate Armor"` is `plate-armor`. */
export const tidyId = (typed: string): string => typed.normalize().trim().toLowerCase().replace(/\s+/g, '-');

/** The id for a new entry with this name: `Traveler's Clothes` is `travelers-clothes`. */
export const idFromName = (name: string): string =>
  tidyId(name.replace(/['’]/g, '').replace(/[^\p{L}\p{M}\p{N}]+/gu, ' '));

/** Readable words for an id that has no name: `sleightOfHand` is `Sleight of hand`. */
export const nameFromId = (id: string): string =>
  capitalize(
    id
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[-_.]/g, ' ')
      .toLowerCase(),
  );

/** The text with its first letter in upper case. */
export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const DIRECTION_MARKS = /[\u202A-\u202E\u2066-\u2069]/;

/** A player's text that is safe inside a sentence: a mark in it that turns the direction of writing ends with it. */
export const isolated = (text: string): string =>
  DIRECTION_MARKS.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;

/** A modifier with its sign: `+2`, `−1`. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const NUMBER = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });

/** A number with thousands separators. */
export const figure = (value: number): string => NUMBER.format(value).replace('-', '−');

/** A weight: `13.5 lb`. */
export const pounds = (value: number): string => `${figure(value)} lb`;

const AND = new Intl.ListFormat('en-US', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-US', { type: 'disjunction' });

/** `a, b, and c`. */
export const allOf = (words: readonly string[]): string => AND.format(words);

/** `a, b, or c`. */
export const anyOf = (words: readonly string[]): string => OR.format(words);

/** The noun with `a` or `an` before it. */
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** An id as words in a sentence. */
export const plainWords = (id: string): string => nameFromId(id).toLowerCase();
