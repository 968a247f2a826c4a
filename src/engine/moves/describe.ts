import { LIMITS } from '../vocabulary';
import { textFrom } from './checks';
import type { Handler } from './move';

/** Changes a character's name, notes or looks. */
export const describe: Handler<'describe'> = (
  character,
  { name = character.name, notes = character.notes, appearance },
) => ({
  character: {
    ...character,
    name: textFrom(name, 'A name', LIMITS.line),
    notes: textFrom(notes, 'The notes', LIMITS.text) || undefined,
    appearance: appearance ? { ...character.appearance, ...appearance } : character.appearance,
  },
  message: name === character.name ? (appearance ? 'Changed the look.' : 'Changed the notes.') : 'Changed the name.',
});
