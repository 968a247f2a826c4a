import type { Problem } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Asked } from '../sources/source';
import { allOf, nameFromId } from '../text';
import { PICK_KINDS, pickedEntry, picksAt, subclassKey } from './picks';

/** The keys of stored picks that nothing asks for now. An item's picks wait for the item, and are not among them. */
export function unusedKeys(character: Character, asked: readonly Asked[]): string[] {
  const keys = new Set(asked.map(({ key }) => key));
  const subclasses = character.classes
    .filter(({ subclass }) => subclass !== undefined)
    .map((one) => subclassKey(one.class));
  return [...subclasses, ...Object.keys(character.choices ?? {})].filter(
    (key) => !keys.has(key) && !key.startsWith('item:'),
  );
}

const MOST_NAMED = 4;

/** One warning for all the picks that a later change has left without a choice. */
export function unusedProblems(character: Character, asked: readonly Asked[], rulebook: Rulebook): Problem[] {
  const ids = unusedKeys(character, asked).flatMap((key) => picksAt(character, key));
  if (ids.length === 0) return [];
  const lists = Object.keys(PICK_KINDS) as (keyof typeof PICK_KINDS)[];
  const nameOf = (id: string): string =>
    lists.map((from) => pickedEntry(id, { from }, rulebook)).find(Boolean)?.name ?? nameFromId(id);
  const names = ids.slice(0, MOST_NAMED).map(nameOf);
  if (ids.length > MOST_NAMED) names.push(`${ids.length - MOST_NAMED} more`);
  const [verb, kept] = ids.length === 1 ? ['applies', 'It is'] : ['apply', 'They are'];
  return [
    {
      code: 'choice-unused',
      severity: 'warning',
      message: `${allOf(names)} no longer ${verb}. ${kept} kept in case you go back.`,
    },
  ];
}
