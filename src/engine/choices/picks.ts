import { orNothing, own, withKey } from '../collections';
import { memo } from '../memo';
import { speciesWord, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Choice, Feature } from '../schema/feature';
import type { SourceKind } from '../sources/source';

/** The key of the choice of a class's subclass. */
export const subclassKey = (classId: string): string => `class:${classId}/subclass`;

/** The choices that everyone has. */
export const originChoices = memo((rulebook: Rulebook): readonly Choice[] => [
  { id: 'background', name: 'background', from: 'backgrounds' },
  { id: 'species', name: speciesWord(rulebook), from: 'species' },
]);

/** The kind of source that a pick from each list becomes. */
export const PICK_KINDS: Record<Choice['from'], SourceKind> = {
  traits: 'trait',
  feats: 'feat',
  powers: 'power',
  subclasses: 'subclass',
  species: 'species',
  backgrounds: 'background',
  creatures: 'creature',
};

/** The entry that a pick names: one of the choice's list, or a write-in. */
export const pickedEntry = (id: string, { from }: Pick<Choice, 'from'>, rulebook: Rulebook): Feature | undefined =>
  rulebook[from].get(id) ?? rulebook.writeIns.get(id);

/** The ids picked in a choice. Species, background and subclass have fields of their own in the file. */
export function picksAt(character: Character, key: string): readonly string[] {
  const levels = character.classes.find((one) => subclassKey(one.class) === key);
  if (key !== 'species' && key !== 'background' && !levels) return own(character.choices, key) ?? [];
  const picked = levels ? levels.subclass : character[key as 'species' | 'background'];
  return picked === undefined ? [] : [picked];
}

/** The character with a choice's picks replaced. */
export function withPicks(character: Character, key: string, picks: string[]): Character {
  if (key === 'species' || key === 'background') return { ...character, [key]: picks[0] };
  const levels = character.classes.find((one) => subclassKey(one.class) === key);
  if (!levels) return { ...character, choices: withKey(character.choices, key, orNothing(picks)) };
  return {
    ...character,
    classes: character.classes.map((one) => (one === levels ? { ...one, subclass: picks[0] } : one)),
  };
}
