import { idsAvoiding } from '../gear/inventory';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { setClass } from './classes';
import { describe } from './describe';
import { drop } from './drop';
import { Refused, resultOf, type Context, type Handler, type Move, type Moves, type Result } from './move';
import { setWord } from './words';

const HANDLERS: { [K in keyof Moves]?: Handler<K> } = { drop, setClass, setWord, describe };

/** `attempt` for a character who has only a name, a class and words. It lets a first screen load without the other moves. */
export function attemptFirst(start: Character, first: Move, rulebook: Rulebook): Result {
  const run: Context['run'] = (character, move) => {
    const handler = HANDLERS[move.type] as Handler<keyof Moves> | undefined;
    if (!handler) throw new Refused('not-loaded', 'The rules are still on their way.');
    return handler(character, move, { rulebook, newId: idsAvoiding(new Set()), run });
  };
  return resultOf(() => ({ ok: true, ...run(start, first) }));
}
