import { allOf } from '@/engine';
import { checkSize, FileError, readJson } from '@/files';
import { notify } from '@/store/notices';
import { download } from '@/ui/download';
import { readConfiguration, readSetup, readShapes, type Setup } from './rules';
import { save, useSaved, type Saved } from './saved';

/** The two files, by the part of the set-up that each holds. */
export const FILES = {
  configuration: { name: 'configuration.json', top: 'game', read: readConfiguration },
  shapes: { name: 'shapes.json', top: 'shapes', read: readShapes },
};

/** The parts of a set-up. */
export const PARTS = ['configuration', 'shapes'] as const;

/** Stands in until the site has served a good file. */
const SPARE: Setup = {
  configuration: readConfiguration({
    game: {
      framespersecond: 60,
      shotspeed: 12,
      forwardthrust: 0.17,
      reversethrust: 0.11,
      friction: 0.02,
      leftright: 4,
      shapes: 4,
      color: 0xdcb152,
      borders: 'PassThru',
    },
  }),
  shapes: [],
};

/** The set-up in force: the player's own files, or else the site's. */
export const setupOf = ({ own, served }: Pick<Saved, 'own' | 'served'>): Setup => ({
  configuration: own.configuration ?? served.configuration ?? SPARE.configuration,
  shapes: own.shapes ?? served.shapes ?? SPARE.shapes,
});

function refusal(name: string, error: unknown): string {
  return `${name}: ${error instanceof FileError ? error.message : 'It could not be read.'}`;
}

function refuse(refusals: string[], message = 'The last good set-up stays.'): void {
  if (refusals.length > 0) notify({ tone: 'refused', message, detail: refusals.join('\n') });
}

/** Reads the site's two files. Their addresses are relative, since the app may live under a sub-path. */
export async function fetchSetup(): Promise<void> {
  const refusals = await Promise.all(
    PARTS.map(async (part) => {
      const { name, read } = FILES[part];
      try {
        const response = await fetch(name, { cache: 'no-cache', signal: AbortSignal.timeout(8000) });
        if (!response.ok) throw new FileError(`The site did not send it (error ${response.status}).`);
        const value = read(readJson(await response.arrayBuffer()));
        save(({ served }) => ({ served: { ...served, [part]: value } }));
        return [];
      } catch (error) {
        return refusal(name, error);
      }
    }),
  );
  refuse(refusals.flat());
}

function changeOwn(change: Partial<Setup>, message: string): void {
  const before = useSaved.getState().own;
  save(({ own }) => ({ own: { ...own, ...change } }));
  notify({ tone: 'done', message, action: { label: 'Undo', run: () => save(() => ({ own: before })) } });
}

/** Takes the player's own files. Each is known by what it holds, not by its name. */
export async function loadFiles(files: File[]): Promise<void> {
  const [change, loaded, refusals]: [Partial<Setup>, string[], string[]] = [{}, [], []];
  for (const file of files) {
    try {
      checkSize(file.size);
      Object.assign(change, readSetup(readJson(await file.arrayBuffer())));
      loaded.push(file.name);
    } catch (error) {
      refusals.push(refusal(file.name, error));
    }
  }
  if (loaded.length === 0) return refuse(refusals);
  changeOwn(change, `Loaded ${allOf(loaded)} for the next game.`);
  refuse(refusals, `Loaded only ${allOf(loaded)}.`);
}

/** Goes back to the site's file. */
export const resetFile = (part: keyof Setup): void =>
  changeOwn({ [part]: undefined }, `The next game uses the standard ${FILES[part].name}.`);

/** Hands the player the file that is in force, to edit. */
export function downloadFile(part: keyof Setup): void {
  const { name, top } = FILES[part];
  download(name, `${JSON.stringify({ [top]: setupOf(useSaved.getState())[part] }, null, 2)}\n`);
}
