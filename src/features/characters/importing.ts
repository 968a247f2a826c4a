import { derive, displayName, type Character, type Library, type PackFile } from '@/engine';
import { fieldWarnings, FileError, openFile, SHARE_ROUTE, type Contents, type Everything } from '@/files';
import { newId } from '@/store/chance';
import { notify } from '@/store/notices';
import { savePack } from '@/store/packs';
import { markExported } from '@/store/reminder';
import { loadRoster, switchTo } from '@/store/roster';
import { loadLibrary } from '@/store/rules';
import { admit, type Admitted } from './admit';
import { useImport, type Remarks } from './importState';
import { amountText } from './words';

const goTo = (route: string): void => void (location.hash = route);

/** The screens that show the open character. */
const showsCharacter = (): boolean => ['', '#/', '#/sheet'].includes(location.hash);

function characterRemarks(character: Character, library: Library): string[] {
  const rulebook = library(character);
  const unknown = derive({ ...character }, rulebook).problems.filter(({ code }) => code === 'unknown-entry');
  return [...fieldWarnings(character), ...unknown, ...rulebook.problems].map(({ message }) => message);
}

const packRemarks = (pack: PackFile, library: Library): string[] =>
  library({ packs: [pack] }).problems.map(({ message }) => message);

/** A backup's characters are as the app left them, so they are spared the cost of a sheet each. */
function remarksOn({ characters, packs, faults }: Contents, library: Library): string[] {
  const ofOneOfMany = (character: Character): string[] =>
    fieldWarnings(character).map(({ message }) => `${displayName(character)}: ${message}`);
  const ofCharacters = characters.flatMap((one) =>
    characters.length === 1 ? characterRemarks(one, library) : ofOneOfMany(one),
  );
  return [...new Set([...faults, ...ofCharacters, ...packs.flatMap((pack) => packRemarks(pack, library))])];
}

function summaryOf({ characters, bin, packs, unchanged }: Admitted): string {
  const all = [...characters, ...bin, ...packs];
  const [only] = all;
  const what = only && all.length === 1 ? displayName(only) : amountText(characters.length + bin.length, packs.length);
  if (!what) return unchanged > 0 ? 'All of that is here already.' : 'Nothing was imported.';
  const where = all.length === packs.length ? ' into your homebrew library' : '';
  const rest = unchanged > 0 ? ` ${unchanged} more ${unchanged === 1 ? 'was' : 'were'} here already.` : '';
  return `Imported ${what}${where}.${rest}`;
}

/** Takes the player to what came in, and tells them how it went. */
function conclude(admitted: Admitted, remarks: Remarks[]): void {
  const { characters, packs, replaced } = admitted;
  const [first] = characters;
  markExported(characters);
  if (first && characters.length === 1) {
    switchTo(first.id);
    if (!showsCharacter()) goTo('/');
  } else if (first) goTo('/characters');
  const summary = summaryOf(admitted);
  if (remarks.length > 0) return useImport.setState({ report: { title: 'About this import', summary, remarks } });
  const undo = { label: 'Undo', run: () => replaced.forEach((pack) => void savePack(pack)) };
  const visit = { label: 'Open Homebrew', run: () => goTo('/homebrew') };
  const isPacksOnly = !first && packs.length > 0;
  const action = isPacksOnly && replaced.length > 0 ? undo : visit;
  notify({ tone: 'done', message: summary, action: isPacksOnly ? action : undefined });
}

/** A file, or pasted text, and what to call it. */
interface Named {
  name: string;
  blob: Blob;
}

/** If there is one file and it is refused, the reason is returned, and nothing is shown. */
async function importAll(files: Named[]): Promise<string | undefined> {
  const [library] = await Promise.all([loadLibrary(), loadRoster()]);
  const opened: Contents[] = [];
  const remarks: Remarks[] = [];
  for (const { name, blob } of files) {
    try {
      const contents = await openFile(blob, library, newId);
      const lines = remarksOn(contents, library);
      opened.push(contents);
      if (lines.length > 0) remarks.push({ heading: `In ${name}`, lines });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (files.length === 1) return error.message;
      remarks.push({ heading: `Cannot import ${name}`, lines: [error.message] });
    }
  }
  const all: Everything = {
    characters: opened.flatMap(({ characters }) => characters),
    bin: opened.flatMap(({ bin }) => bin),
    packs: opened.flatMap(({ packs }) => packs),
  };
  conclude(await admit(all, 'The file'), remarks);
  return undefined;
}

let running: Promise<unknown> = Promise.resolve();

/** One import at a time, so that a second cannot take the place of the first one's question. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const turn = running.then(job);
  running = turn.catch(() => undefined);
  return turn;
}

/** Imports characters, packs and backups. A bad file changes nothing, and holds back no other. */
export async function importFiles(files: File[]): Promise<void> {
  const refusal = await inTurn(() => importAll(files.map((blob) => ({ name: blob.name, blob }))));
  if (refusal) notify({ tone: 'refused', message: `Cannot import ${files[0]?.name}.`, detail: refusal });
}

/** Imports pasted JSON, or previews a pasted share link. It returns the reason for a refusal. */
export async function importText(text: string): Promise<string | undefined> {
  const at = text.trim().startsWith('{') ? -1 : text.indexOf(SHARE_ROUTE);
  if (at < 0) return inTurn(() => importAll([{ name: 'the pasted text', blob: new Blob([text]) }]));
  goTo(text.slice(at).replace(/\s/g, ''));
  return undefined;
}

/** Adds the character of a share link to the roster. */
export const importShared = (character: Character): Promise<void> =>
  inTurn(async () => {
    const [library] = await Promise.all([loadLibrary(), loadRoster()]);
    const admitted = await admit({ characters: [character], bin: [], packs: [] }, 'The link');
    const lines = admitted.characters.flatMap((one) => characterRemarks(one, library));
    conclude(admitted, lines.length > 0 ? [{ heading: 'In the link', lines }] : []);
  });
