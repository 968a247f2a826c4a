import {
  ABILITIES,
  blankCharacter,
  CHARACTER_VERSION,
  characterSchema,
  check,
  derive,
  figure,
  freeId,
  idsAvoiding,
  LIMITS,
  pathText,
  PLACES,
  sheetReport,
  tidyId,
  unknownFields,
  type Character,
  type CharacterFile,
  type Library,
  type Owned,
  type OwnedInFile,
  type Place,
  type Problem,
  type Sheet,
} from '@/engine';
import { checkHeader } from './header';
import { isRecord } from './isRecord';
import { FileError, fitsInFile, parseWith, jsonText } from './json';
import { openPack } from './pack';
import { tidyIds } from './tidyIds';

/** Refuses a character with too many item entries. */
export function checkItemCount(count: number): void {
  if (count > LIMITS.items)
    throw new FileError(`It has more items than the limit of ${figure(LIMITS.items)} entries for a character.`);
}

/** Counts item entries level by level before anything else reads them, so that a refusal is quick. */
function checkItemLimits(file: Record<string, unknown>): void {
  let level = PLACES.flatMap((place) => file[place] ?? []);
  for (let [depth, count] = [0, 0]; level.length > 0; depth++) {
    count += level.length;
    checkItemCount(count);
    if (depth > LIMITS.depth) throw new FileError(`Its containers are nested past the limit of ${LIMITS.depth} deep.`);
    level = level.flatMap((owned) => (isRecord(owned) ? (owned.contents ?? []) : []));
  }
}

/** `"Strength"` names an ability as well as `"strength"` does. */
function withPlainAbilities(file: Record<string, unknown>): Record<string, unknown> {
  if (!isRecord(file.innate)) return file;
  const entries = Object.entries(file.innate).map(
    ([key, value]) => [ABILITIES.find((ability) => ability === tidyId(key)) ?? key, value] as const,
  );
  const twice = ABILITIES.find((ability) => entries.filter(([key]) => key === ability).length > 1);
  if (twice) throw new FileError(`In it, innate gives ${twice} twice.`);
  return { ...file, innate: Object.fromEntries(entries) };
}

function checkPacks({ packs }: Record<string, unknown>): void {
  for (const [index, pack] of Array.isArray(packs) ? packs.entries() : []) {
    try {
      openPack(pack);
    } catch (error) {
      if (error instanceof FileError) error.message = `The pack at packs[${index}] cannot be opened. ${error.message}`;
      throw error;
    }
  }
}

/** Gives an id to each item that has none, or that has an earlier item's. */
function itemsWithIds(file: CharacterFile): Record<Place, Owned[]> {
  const stated = (list: readonly OwnedInFile[] = []): string[] =>
    list.flatMap((owned) => [owned.id ?? [], stated(owned.contents)].flat());
  const newId = idsAvoiding(new Set(PLACES.flatMap((place) => stated(file[place]))));
  const seen = new Set<string>();
  const identify = ({ id: given, contents, ...owned }: OwnedInFile): Owned => {
    const id = given === undefined || seen.has(given) ? newId() : given;
    seen.add(id);
    return { id, ...owned, contents: contents?.map(identify) };
  };
  return Object.fromEntries(PLACES.map((place) => [place, (file[place] ?? []).map(identify)])) as Record<
    Place,
    Owned[]
  >;
}

/** Gives an id to each ally that has none, or that has an earlier ally's. */
function alliesWithIds({ allies }: CharacterFile): Pick<Character, 'allies'> {
  const taken = new Set(allies?.map(({ id }) => id));
  const identified = allies?.map((ally, at) => {
    const isOwn = allies.findIndex(({ id }) => id === ally.id) === at;
    const id = (isOwn && ally.id) || freeId('ally', (other) => taken.has(other));
    taken.add(id);
    return { ...ally, id };
  });
  return identified ? { allies: identified } : {};
}

/** A well-formed character, with its ids as they were typed. It needs no rules, so it suits what the app stored itself. */
export function checkCharacter(value: unknown, newId: () => string): Character {
  checkHeader(value, 'haversack-character', CHARACTER_VERSION);
  checkItemLimits(value);
  checkPacks(value);
  const { sheet: _ignored, ...file } = parseWith(characterSchema, withPlainAbilities(value));
  const blank = blankCharacter(file.id ?? newId());
  const stated = Object.fromEntries(Object.entries(file).filter(([, field]) => field !== undefined));
  return { ...blank, ...stated, ...itemsWithIds(file), ...alliesWithIds(file) };
}

/**
 * The one door for a character from outside: a file, a link or a backup. It keeps all that the value holds, and throws
 * a {@link FileError} that names the cause and the place if it cannot.
 */
export function openCharacter(value: unknown, library: Library, newId: () => string): Character {
  const character = checkCharacter(value, newId);
  return tidyIds(character, library(character));
}

/** The places of the fields that a schema does not name. `$schema` is for the player's editor, and is no misspelling. */
export const strayFields = (schema: Parameters<typeof unknownFields>[0], value: object): string[] =>
  unknownFields(schema, value)
    .map(pathText)
    .filter((path) => path !== '$schema');

const MOST_NAMED = 20;

/** A warning for each field of a character that Haversack does not know, so that a misspelling never passes unseen. */
export function fieldWarnings(character: Character): Problem[] {
  // A pack's own fields are judged with its entries.
  const paths = strayFields(characterSchema, { ...character, packs: undefined });
  const messages = paths
    .slice(0, MOST_NAMED)
    .map((path) => `The field "${path}" is not one that Haversack knows. It is kept, but does nothing.`);
  if (paths.length > MOST_NAMED)
    messages.push(`${figure(paths.length - MOST_NAMED)} more fields are not known either.`);
  return messages.map((message) => ({ code: 'unknown-field', severity: 'warning', message }));
}

/** A character as the text of its file, with a `sheet` block for other tools if there is room for one. */
export function characterText(character: Character, library: Library): string {
  // The schema puts fields in their usual order. Should it object, the character is written out all the same.
  const ordered = check(characterSchema, character);
  const file = ordered.ok ? ordered.value : character;
  const text = jsonText({ ...file, sheet: sheetReport(derive(character, library(character)), false) });
  return fitsInFile(text) ? text : jsonText(file);
}

/** A sheet whose problems also name the fields of its file that Haversack does not know. */
export const withFieldWarnings = (sheet: Sheet): Sheet => ({
  ...sheet,
  problems: [...sheet.problems, ...fieldWarnings(sheet.character)],
});
