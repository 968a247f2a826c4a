import { blankCharacter, displayName, type Character } from '@/engine';
import { newId } from './chance';
import { advance, showCharacter, useOpenCharacter } from './character';
import { keepJournal } from './journal';
import { readNote, writeNote } from './notes';
import { notify } from './notices';
import { shelve, useShelves } from './shelves';

/** The id of the character who was last open: in this tab if it is being reloaded, or else in any. */
export function lastOpenId(): string | undefined {
  const id = readNote('open', 'sessionStorage') ?? readNote('open');
  return typeof id === 'string' ? id : undefined;
}

const isUntouched = (character: Character): boolean =>
  JSON.stringify(character) === JSON.stringify(blankCharacter(character.id));

function shelveOpenCharacter(): void {
  const { character } = useOpenCharacter.getState();
  const record = useShelves.getState().characters.get(character.id);
  if (!record && isUntouched(character)) return;
  if (record?.value !== character) shelve('characters', character);
  writeNote('open', character.id);
  writeNote('open', character.id, 'sessionStorage');
}

const ELSEWHERE = 'Changed in another tab.';

function followShelf(): void {
  const { character } = useOpenCharacter.getState();
  const record = useShelves.getState().characters.get(character.id);
  if (record && !record.binnedAt) {
    if (record.value !== character) advance(record.value, ELSEWHERE, ELSEWHERE);
    return;
  }
  showCharacter(blankCharacter(newId()));
  notify({ tone: 'info', message: `${displayName(character)} was deleted in another tab.` });
}

let isStarted = false;

/** Keeps the open character and their record in step, both ways. It needs no storage, so it runs from the first edit. */
export function startAutosave(): void {
  if (isStarted) return;
  isStarted = true;
  shelveOpenCharacter();
  useOpenCharacter.subscribe((now, before) => now.character !== before.character && shelveOpenCharacter());
  useShelves.subscribe((now, before) => {
    const { id } = useOpenCharacter.getState().character;
    if (now.characters.get(id) !== before.characters.get(id)) followShelf();
  });
  keepJournal();
}
