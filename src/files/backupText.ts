import type { Character, PackFile } from '@/engine';
import type { Party } from './party';

/** A character as they once were. */
export interface RestorePoint {
  /** They were about to change level, had ended a day of play, or were about to be replaced by an import. */
  reason: 'level' | 'day' | 'import';
  /** An ISO 8601 time. */
  at: string;
  character: Character;
}

/** All that a player has. */
export interface Everything {
  characters: Character[];
  bin: Character[];
  packs: PackFile[];
  packBin: PackFile[];
  history: RestorePoint[];
  parties?: Party[];
  /** Each game's saved text, as the browser holds it. */
  games: { adventure?: string; storm?: string };
}

/** What a player has before they have anything. */
export const NOTHING: Everything = { characters: [], bin: [], packs: [], packBin: [], history: [], games: {} };

/** The newest version of the backup format. Version 2 differs only in `sharedPacks`, and is written only with them. */
export const BACKUP_VERSION = 2;

/** A pack is written once, and pointed at, when its repeats would take more characters than this. */
const MOST_REPEATED = 500_000;

/** The packs that are worth writing once, and the place among them of each copy. */
function sharedAmong(copies: PackFile[]): { shared: PackFile[]; places: Map<PackFile, number> } {
  const texts = new Map([...new Set(copies)].map((pack) => [pack, JSON.stringify(pack)]));
  const alike = new Map<string, PackFile[]>([...texts.values()].map((text) => [text, []]));
  for (const pack of copies) alike.get(texts.get(pack) ?? '')?.push(pack);
  const groups = [...alike].flatMap(([text, same]) => ((same.length - 1) * text.length > MOST_REPEATED ? [same] : []));
  return {
    shared: groups.flatMap((same) => same.slice(0, 1)),
    places: new Map(groups.flatMap((same, place) => same.map((pack) => [pack, place]))),
  };
}

/**
 * A backup's text in pieces, since all of it may be more than one string can hold. It needs no rules and no schemas, so
 * a crash screen can use it.
 */
export function backupPieces(everything: Everything, savedAt: Date): string[] {
  const { characters, bin, packs, packBin, history, parties = [], games } = everything;
  const everyone = [...characters, ...bin, ...history.map(({ character }) => character)];
  const { shared, places } = sharedAmong([...packs, ...everyone.flatMap((one) => one.packs ?? [])]);
  const pointed = (pack: PackFile): object => (places.has(pack) ? { sharedPack: places.get(pack) } : pack);
  const slim = (one: Character): object => ({ ...one, packs: one.packs?.map(pointed) });
  const list = (name: string, values: object[], isAlways = false): string[] =>
    values.length > 0 || isAlways
      ? [`,\n"${name}":[`, ...values.map((value, at) => `${at > 0 ? ',' : ''}\n${JSON.stringify(value)}`), '\n]']
      : [];
  return [
    `{"format":"haversack-backup","version":${shared.length > 0 ? 2 : 1},"savedAt":"${savedAt.toISOString()}"`,
    ...list('characters', characters.map(slim), true),
    ...list('bin', bin.map(slim), true),
    ...list('packs', packs.map(pointed), true),
    ...list('packBin', packBin),
    ...list(
      'history',
      history.map((point) => ({ ...point, character: slim(point.character) })),
    ),
    ...list('parties', parties),
    ...list('sharedPacks', shared),
    Object.values(games).some(Boolean) ? `,\n"games":${JSON.stringify(games)}}\n` : '}\n',
  ];
}
