import example from '@/content/examples/mira.json';
import { apply, blankCharacter, drawOne, type Character, type Moves } from '@/engine';
import { openCharacter } from '@/files';
import { newId, newSeed, rollDie } from '@/store/chance';
import { showCharacter } from '@/store/character';
import { notify } from '@/store/notices';
import { loadLibrary } from '@/store/rules';

const GIVEN =
  'Adwen Bram Cassia Dorrin Edda Fenn Greta Hollis Ilsabet Joss Kestrel Lio Maren Nim Osric Perrin Quill Rowan Sefa Tam Ulric Vesna Wren Yara Zeph'.split(
    ' ',
  );
const FAMILY =
  'Ashgrove Barrowman Coldwater Duskmantle Emberly Foxglove Greywick Hartwell Ironside Juniper Kettleby Larkspur Mossfoot Nettle Oakhand Pennywhistle Quickwater Rookwood Stonebrook Tallow Underbough Vane Wintersby'.split(
    ' ',
  );

function begin(character: Character, message: string): void {
  showCharacter(character);
  notify({ tone: 'done', message });
}

/** Opens the worked example, as a new character. */
export async function loadExample(): Promise<void> {
  const character = openCharacter(example, await loadLibrary(), newId);
  begin(character, `This is ${character.name}, a new character of yours to change as you like.`);
}

/** Builds a whole character, as a new one. */
export async function buildNew(move: Moves['quickBuild'], name = ''): Promise<void> {
  const blank = { ...blankCharacter(newId()), name };
  const result = apply(blank, { type: 'quickBuild', ...move }, (await loadLibrary())(blank));
  if (result.ok) begin(result.character, `A new character. ${result.message}`);
  else notify({ tone: 'refused', message: result.refusal.message });
}

/** Rolls a whole character, name and all. */
export const surprise = (level = 1): Promise<void> =>
  buildNew({ seed: newSeed(), level }, `${drawOne(GIVEN, rollDie)} ${drawOne(FAMILY, rollDie)}`);
