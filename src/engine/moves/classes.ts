import { subclassKey } from '../choices/picks';
import { own, withKey } from '../collections';
import type { Character, ClassLevels } from '../schema/character';
import { withArticle } from '../text';
import { entryFrom } from './checks';
import { Refused, type Handler } from './move';

/** Swaps one class for another, either of which may be none. A subclass waits among the picks while its class is away. */
export function swapClass(character: Character, was: ClassLevels | undefined, id: string | undefined): Character {
  let choices =
    was?.subclass === undefined
      ? character.choices
      : withKey(character.choices, subclassKey(was.class), [was.subclass]);
  const now: ClassLevels[] =
    id === undefined ? [] : [{ class: id, level: was?.level ?? 1, subclass: own(choices, subclassKey(id))?.[0] }];
  if (id !== undefined) choices = withKey(choices, subclassKey(id), undefined);
  const classes = was ? character.classes.flatMap((one) => (one === was ? now : one)) : [...character.classes, ...now];
  const paper = character.paper && {
    ...character.paper,
    levels: character.paper.levels.map((one) =>
      id !== undefined && one.class === was?.class ? { ...one, class: id } : one,
    ),
  };
  return { ...character, classes, choices, paper };
}

/** Makes a class the first one, in place of the one that was, and at its level. */
export const setClass: Handler<'setClass'> = (character, move, { rulebook }) => {
  const { name, id } = entryFrom(rulebook.classes, move.class, 'class');
  if (character.classes.some((levels) => levels.class === id)) {
    throw new Refused('nothing-to-do', `You are already ${withArticle(name)}.`, {
      label: `Gain ${withArticle(name)} level`,
      move: { type: 'levelUp', class: id },
    });
  }
  const [was] = character.classes;
  const instead = was ? ` instead of ${withArticle(rulebook.classes.get(was.class)?.name ?? was.class)}` : '';
  return { character: swapClass(character, was, id), message: `Now ${withArticle(name)}${instead}.` };
};
