import { totalLevel } from '../character/levels';
import { unmetNeed } from '../choices/options';
import { orNothing } from '../collections';
import type { Character, ClassLevels } from '../schema/character';
import { derive } from '../sheet/derive';
import { withArticle } from '../text';
import { LIMITS } from '../vocabulary';
import { entryFrom, numberFrom } from './checks';
import { swapClass } from './classes';
import { Refused, type Context, type Handler } from './move';

function levelsIn(character: Character, id: string): ClassLevels {
  const levels = character.classes.find((one) => one.class === id);
  if (!levels) throw new Refused('needs-class', 'This character has no level in that class.');
  return levels;
}

const withLevels = (character: Character, was: ClassLevels, now: ClassLevels): Character => ({
  ...character,
  classes: character.classes.map((one) => (one === was ? now : one)),
});

function checkMulticlass(character: Character, id: string, { rulebook }: Context): void {
  const { scope } = derive(character, rulebook);
  for (const classId of [id, ...character.classes.map((levels) => levels.class)]) {
    const entry = rulebook.classes.get(classId);
    const need = entry && unmetNeed(entry, scope);
    if (need)
      throw new Refused(
        'needs-prerequisite',
        `Multiclassing ${classId === id ? 'into' : 'out of'} ${entry.name} needs ${need}.`,
      );
  }
}

/** Gains a level in a class, which may be a new one. */
export const levelUp: Handler<'levelUp'> = (character, move, context) => {
  const { name, id } = entryFrom(context.rulebook.classes, move.class, 'class');
  if (totalLevel(character) >= LIMITS.level)
    throw new Refused('over-level-limit', `Level ${LIMITS.level} is the highest.`);
  const levels = character.classes.find((one) => one.class === id);
  if (levels) return context.run(character, { type: 'setLevel', class: id, level: levels.level + 1 });
  if (character.classes.length > 0) checkMulticlass(character, id, context);
  return { character: swapClass(character, undefined, id), message: `${name} level 1.` };
};

/** Loses a level in a class, and the class with its last. */
export const levelDown: Handler<'levelDown'> = (character, move, { rulebook, run }) => {
  const levels = levelsIn(character, move.class);
  if (levels.level > 1) return run(character, { type: 'setLevel', class: move.class, level: levels.level - 1 });
  return {
    character: swapClass(character, levels, undefined),
    message: `No longer ${withArticle(rulebook.classes.get(move.class)?.name ?? move.class)}.`,
  };
};

/** Sets the level of a class that the character has. Rolls above it are kept, in case it is regained. */
export const setLevel: Handler<'setLevel'> = (character, move, { rulebook }) => {
  const levels = levelsIn(character, move.class);
  const level = numberFrom(move.level, { name: 'A level', min: 1, max: LIMITS.level });
  return {
    character: withLevels(character, levels, { ...levels, level }),
    message: `${rulebook.classes.get(move.class)?.name ?? move.class} level ${level}.`,
  };
};

/** Records the hit point roll of one level, or goes back to the fixed value. */
export const setRoll: Handler<'setRoll'> = (character, move, { rulebook }) => {
  const levels = levelsIn(character, move.class);
  const { hitDie, name } = entryFrom(rulebook.classes, move.class, 'class');
  const level = numberFrom(move.level, {
    name: 'A level',
    min: levels === character.classes[0] ? 2 : 1,
    max: levels.level,
  });
  const roll =
    move.roll === null ? null : numberFrom(move.roll, { name: `A roll of a d${hitDie}`, min: 1, max: hitDie });
  const length = Math.max(level, levels.hitPointRolls?.length ?? 0);
  const rolls = Array.from({ length }, (_, index) =>
    index === level - 1 ? roll : (levels.hitPointRolls?.[index] ?? null),
  );
  const hitPointRolls = orNothing(rolls.slice(0, rolls.findLastIndex((one) => one !== null) + 1));
  return {
    character: withLevels(character, levels, { ...levels, hitPointRolls }),
    message:
      roll === null ? `${name} level ${level} takes the fixed hit points.` : `${name} level ${level} rolled ${roll}.`,
  };
};
