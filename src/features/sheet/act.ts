import type { Move } from '@/engine';
import { currentSheet, dispatch } from '@/store/character';
import { notify } from '@/store/notices';

/** Makes a move that the player should hear of even if it changes nothing, such as a rest or a free spell. */
export function act(move: Move): boolean {
  const before = currentSheet().character;
  const result = dispatch(move);
  if (result.ok && result.character === before) notify({ tone: 'done', message: result.message });
  return result.ok;
}
