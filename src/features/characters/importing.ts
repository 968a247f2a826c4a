import { derive, displayName, groupBy, memo, type Character, type Library, type PackFile } from '@/engine';
import { fieldWarnings, NOTHING, openFile, reasonOf, SHARE_ROUTE, type Contents, type Everything } from '@/files';
import type { App } from '@/store/app';
import { topicOf } from '@/store/character';
import { loadStorage } from '@/store/opening';
import { createQueue } from '@/store/queue';
import { updateOf } from '@/store/records';
import { markExported } from '@/store/reminder';
import { rosterOf } from '@/store/roster';
import { restorePointsOf } from '@/store/storage/restorePoints';
import { admit, type Admitted } from './admit';
import { contentsText } from './contentsText';
import { useImport, type Mover, type Remarks } from './importState';
import { restoreGames } from './restoreGames';
import { ROSTER } from './rosterActions';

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

function summaryOf(admitted: Admitted): string {
  const { characters, bin, packs, packBin, parties = [], games, unchanged, unbinned } = admitted;
  const all = [...characters, ...bin, ...packs, ...packBin, ...parties];
  const [only] = all;
  const isAlone = only && all.length === 1 && Object.keys(games).length === 0;
  if (isAlone && unbinned > 0) return `${displayName(only)} was in the bin, and is back.`;
  const what = isAlone ? displayName(only) : contentsText(admitted);
  if (!what) return unchanged > 0 ? 'All of that is here already.' : 'Nothing was imported.';
  const where = all.length > 0 && all.length === packs.length ? ' into your homebrew library' : '';
  const back = unbinned > 0 ? ` ${unbinned} came out of the bin.` : '';
  const rest = unchanged > 0 ? ` ${unchanged} more ${unchanged === 1 ? 'was' : 'were'} here already.` : '';
  return `Imported ${what}${where}.${back}${rest}`;
}

/** Takes the player to what came in. After several, the header's Export and Share must not be about a blank. */
function showArrivals(app: App, [first, second]: Character[]): void {
  const state = app.records.getState();
  if (first && !second) {
    app.switchTo(first.id);
    if (!showsCharacter()) goTo('/');
  } else if (first) {
    if (!state.characters.has(app.open.getState().character.id)) app.switchTo(rosterOf(state)[0]?.id ?? '');
    goTo('/characters');
  }
}

/** Stores what has been opened as one undo step, and tells the player how it went. */
async function takeIn(
  app: App,
  all: Everything,
  source: string,
  remarks: Remarks[],
  arrivals: Mover[] = [],
): Promise<void> {
  const admitted = await admit(app, all, source);
  const { characters, packs, replaced, updates } = admitted;
  const { games, lines } = restoreGames(app, all.games);
  const summary = summaryOf({ ...admitted, games });
  const points = restorePointsOf(app);
  for (const character of replaced) points.keep(character, 'import');
  const topics = [ROSTER, ...(packs.length > 0 ? ['workshop'] : []), ...replaced.map(({ id }) => topicOf(id))];
  const subject = updates.length > 1 ? 'the roster' : undefined;
  const step = app.edit(updates, { message: summaryOf(admitted), topics, subject, keepsDates: true });
  for (const [id, some] of groupBy(all.history, ({ character }) => character.id))
    if (app.records.getState().characters.has(id)) points.add(id, some).catch(() => undefined);
  markExported(app, characters);
  showArrivals(app, characters);
  const told = lines.length > 0 ? [...remarks, { heading: 'Games', lines }] : remarks;
  const movers = arrivals.flatMap(({ id, report }) =>
    admitted.ids.has(id) ? { id: admitted.ids.get(id) ?? id, report } : [],
  );
  if (told.length + movers.length > 0)
    return useImport.of(app).setState({ report: { summary, remarks: told, movers } });
  const displaces =
    updates.filter(({ collection }) => collection === 'packs').length > packs.length + admitted.packBin.length;
  const visit = characters.length === 0 && packs.length > 0 && { label: 'Open Homebrew', run: () => goTo('/homebrew') };
  app.notify({
    tone: 'done',
    message: summary,
    detail: displaces ? 'What it replaced is in the workshop’s bin.' : undefined,
    action: displaces || replaced.length > 0 ? app.undoing(step) : visit || undefined,
  });
}

/** A file, or pasted text, and what to call it. */
interface Named {
  name: string;
  blob: Blob;
}

const ready = async (app: App): Promise<Library> => (await Promise.all([app.loadRulesets(), loadStorage(app)]))[0];

/** Other tools know nothing of a character's look and pins, so a later file of theirs leaves those as they are here. */
function withOwnTouches(app: App, character: Character): Character {
  const mine = app.recordAt(updateOf(character))?.value as Character | undefined;
  const kept = (['appearance', 'portrait', 'pins'] as const).flatMap((field) =>
    mine?.[field] ? [[field, mine[field]] as const] : [],
  );
  return { ...Object.fromEntries(kept), ...character };
}

/** Files of this many bytes hold the page up for long enough to be noticed. */
const LARGE = 1_000_000;
const PAINTING_MS = 50;

/** Says what the wait is for, and lets that be painted. */
function tellReading(app: App, name: string): Promise<void> {
  app.notify({ tone: 'done', message: `Reading ${name}…` });
  return new Promise((resolve) => setTimeout(resolve, PAINTING_MS));
}

/** If there is one file and it is refused, the reason is returned, and nothing is shown. */
async function importAll(app: App, files: Named[]): Promise<string | undefined> {
  const library = await ready(app);
  const opened: Contents[] = [];
  const remarks: Remarks[] = [];
  for (const { name, blob } of files) {
    if (blob.size > LARGE) await tellReading(app, name);
    try {
      const contents = await openFile(blob, library);
      const lines = remarksOn(contents, library);
      opened.push(
        contents.report
          ? { ...contents, characters: contents.characters.map((one) => withOwnTouches(app, one)) }
          : contents,
      );
      if (lines.length > 0) remarks.push({ heading: `In ${name}`, lines });
    } catch (error) {
      if (files.length === 1) return reasonOf(error);
      remarks.push({ heading: `Cannot import ${name}`, lines: [reasonOf(error)] });
    }
  }
  const all: Everything = {
    characters: opened.flatMap(({ characters }) => characters),
    bin: opened.flatMap(({ bin }) => bin),
    packs: opened.flatMap(({ packs }) => packs),
    packBin: opened.flatMap(({ packBin }) => packBin),
    history: opened.flatMap(({ history }) => history),
    parties: opened.flatMap(({ parties = [] }) => parties),
    games: Object.assign({}, ...opened.map(({ games }) => games)) as Everything['games'],
  };
  const movers = opened.flatMap(({ characters: [one], report }) => (one && report ? { id: one.id, report } : []));
  await takeIn(app, all, 'The file', remarks, movers);
  return undefined;
}

/** One import at a time, so that a second cannot take the place of the first one's question. */
const queueOf = memo((_app: App) => createQueue());

/** Imports characters, packs and backups. A bad file changes nothing, and holds back no other. */
export async function importFiles(app: App, files: File[]): Promise<void> {
  useImport.of(app).setState({ isPasting: false });
  const refusal = await queueOf(app)(() =>
    importAll(
      app,
      files.map((blob) => ({ name: blob.name, blob })),
    ),
  );
  if (refusal) app.notify({ tone: 'refused', message: `Cannot import ${files[0]?.name}.`, detail: refusal });
}

/** Imports pasted JSON, or previews a pasted share link. It returns the reason for a refusal. */
export async function importText(app: App, text: string): Promise<string | undefined> {
  const at = text.trim().startsWith('{') ? -1 : text.indexOf(SHARE_ROUTE);
  if (/^https?:\/\/[^/]*(dndbeyond\.com|ddb\.ac)\//i.test(text.trim()))
    return 'That is an address at D&D Beyond, which lets no other site read it. The steps under “From D&D Beyond” get you the file.';
  if (at < 0) return queueOf(app)(() => importAll(app, [{ name: 'the pasted text', blob: new Blob([text]) }]));
  goTo(text.slice(at).replace(/\s/g, ''));
  return undefined;
}

/** Adds the character of a share link to the roster. */
export const importShared = (app: App, character: Character): Promise<void> =>
  queueOf(app)(async () => {
    const lines = characterRemarks(character, await ready(app));
    const remarks = lines.length > 0 ? [{ heading: 'In the link', lines }] : [];
    await takeIn(app, { ...NOTHING, characters: [character] }, 'The link', remarks);
  });
