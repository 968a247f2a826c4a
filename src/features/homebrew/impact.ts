import { displayName, type Character, type List, type PackFile } from '@/engine';
import type { App } from '@/store/app';
import { follows, keyOf } from '@/ui/packs/packs';
import { RULE_LISTS, usersOf } from '@/ui/packs/usage';
import { namesOf } from './everyone';
import type { Made } from './proposal';
import { differences, playing } from './trial';

/** What saving a form would do to the characters as they are. */
export interface Impact {
  changed: { character: Character; lines: string[] }[];
  /** Those past the first few, whose numbers are not worked out. */
  others: Character[];
  /** Users with another copy of the pack, which saving leaves alone. */
  apart: Character[];
}

/** Each costs a rulebook for every change to the form. */
const MOST_WORKED_OUT = 6;

/** The impact of going from `pack` to `next`, in which `made` takes the place of `was` if there is one. */
export function impactOf(
  app: App,
  characters: Character[],
  [pack, next]: [PackFile, PackFile],
  made: Made,
  was?: unknown,
): Impact {
  const { list, entry } = made;
  const isFollower = (one: Character): boolean => follows(one, pack);
  const users = was === undefined ? [] : usersOf(app, characters, pack, list, was);
  const reached = characters.filter(
    (one) => isFollower(one) && (users.includes(one) || isForAll(app, one, list, keyOf(list, entry))),
  );
  const changed = reached.slice(0, MOST_WORKED_OUT).flatMap((character) => {
    const lines = differences(app.sheetOf(character), app.sheetOf(playing(character, next)), made);
    return lines.length > 0 || users.includes(character) ? { character, lines } : [];
  });
  return { changed, others: reached.slice(MOST_WORKED_OUT), apart: users.filter((one) => !isFollower(one)) };
}

/** A rule, or what replaces another pack's entry, can change a character who has taken nothing from this pack. */
const isForAll = (app: App, one: Character, list: List, key = ''): boolean =>
  list === 'effects' || RULE_LISTS.includes(list) || app.rulebookOf(one)[list].has(key);

/** The impact in one line, for a screen with no room for more. */
export function impactText({ changed, others }: Impact): string | undefined {
  const [first] = changed.filter(({ lines }) => lines.length > 0);
  if (!first) return undefined;
  const all = [...changed.map(({ character }) => character), ...others];
  const line = `${displayName(first.character)}: ${first.lines[0]}`;
  return all.length > 1 ? `Reaches ${namesOf(all)}. ${line}` : line;
}
