import {
  addedProblems,
  attacksOf,
  attackText,
  attempt,
  castingAbilities,
  countedName,
  derive,
  lineFor,
  statOf,
  type Character,
  type Effect,
  type Library,
  type PackFile,
  type Problem,
  type Sheet,
  type StatValue,
} from '@/engine';
import { changesBetween, changeText } from '@/store/changes';
import { typed } from '@/ui/forms/spec';
import { withCopy } from '@/ui/packs/packs';
import type { Made } from './proposal';
import { tryOn } from './tryOn';

/** What an entry would do to a character, by the real engine. */
export interface Trial {
  how: string;
  after: Sheet;
  /** Each number, attack, feature and choice that differs. */
  lines: string[];
  /** What the entry makes wrong in the rules. An error here means that something would be set aside. */
  flaws: Problem[];
  /** What would be wrong on this character alone. */
  cautions: Problem[];
}

/** A character with a pack on. */
export const playing = (character: Character, pack: PackFile): Character => ({
  ...character,
  packs: withCopy(character.packs, pack),
});

const added = (after: readonly Problem[], before: readonly Problem[]): Problem[] =>
  addedProblems(before, after).filter(({ severity }) => severity !== 'todo');

function numberLines(before: Sheet, after: Sheet, { list, entry }: Made): string[] {
  // The sheet's workings are left out of its changes, but one that the entry names is the point.
  const effects = (list === 'effects' ? [entry] : (entry.effects ?? [])) as Effect[];
  const workings = [...new Set(list === 'stats' ? [typed(entry.id)] : effects.map(({ stat }) => stat))]
    .map((id) => ({ from: statOf(before, id), to: statOf(after, id) }))
    .filter(({ from, to }) => to.group === 'workings' && from.value !== to.value);
  const isIdle = ({ id, group }: StatValue): boolean =>
    group === 'casting' &&
    !effects.some(({ stat }) => stat.startsWith('spell')) &&
    id !== entry.id &&
    !castingAbilities(after).some((ability) => id.endsWith(ability));
  const changes = changesBetween(before, after).filter(
    ({ to }) => before.stats.has(to.id.toLowerCase()) && !isIdle(to),
  );
  const isEcho = (group?: string): number =>
    Number(['modifiers', 'checks', 'skills', 'casting', 'passives'].includes(group ?? ''));
  return [...workings, ...changes.sort((one, other) => isEcho(one.to.group) - isEcho(other.to.group))].map(changeText);
}

const GAINS = 'Gains';

function featureLines(sheet: Sheet): string[] {
  const features = sheet.sources.flatMap((source) => {
    if (source.entry.hidden || source.kind === 'word') return [];
    const { name, figures, counters } = lineFor(source, sheet);
    const numbers = [
      ...counters.map(({ max }) => `${max} ${max === 1 ? 'use' : 'uses'}`),
      ...figures.map((one) => `${one.name} ${one.text}`),
    ];
    if (numbers.length > 0) return `${name}: ${numbers.join(', ')}`;
    return source.item ? [] : `${GAINS}: ${name}`;
  });
  return [
    ...attacksOf(sheet).map((attack) => `${attack.view.name}: ${attackText(attack)}`),
    ...features,
    ...sheet.choices.flatMap(({ choice, left }) => (left > 0 ? `Chooses ${countedName(choice, left)}` : [])),
  ];
}

/** Each number, attack, feature and choice that an entry makes differ between two sheets. */
function changeLines(before: Sheet, after: Sheet, made: Made): string[] {
  const [had, has] = [new Set(featureLines(before)), new Set(featureLines(after))];
  const headOf = (line: string): string => line.split(': ')[0] ?? '';
  const gone = [...had].filter((line) => !has.has(line));
  const gained = [...has].flatMap((line) => {
    if (had.has(line)) return [];
    const was = headOf(line) === GAINS ? undefined : gone.find((other) => headOf(other) === headOf(line));
    return was ? `${was} → ${line.slice(headOf(line).length + 2)}` : line;
  });
  return [...numberLines(before, after, made), ...gained];
}

/** All that a change to an entry does to a character as they are: what goes wrong, what differs, and what is lost. */
export function differences(before: Sheet, after: Sheet, made: Made): string[] {
  const has = new Set(after.sources.map(({ key }) => key));
  const lost = before.sources.filter(({ key, entry }) => !has.has(key) && !entry.hidden);
  return [
    ...new Set([
      ...added(after.problems, before.problems).map(({ message }) => message),
      ...changeLines(before, after, made),
      ...lost.map(({ entry }) => `Loses: ${entry.name}`),
    ]),
  ];
}

/** The copies of a pack that a trial compares. */
interface Packs {
  /** Without the entry. */
  without: PackFile;
  /** With it, as the form has it. */
  next: PackFile;
  /** With it as it is saved, if the character uses that. The trial then starts from there. */
  saved?: PackFile;
}

/** Tries an entry on a character. */
export function runTrial(character: Character, { without, next, saved }: Packs, made: Made, library: Library): Trial {
  const sheetOf = (one: Character): Sheet => derive(one, library(one));
  const [bare, packed] = [playing(character, without), playing(character, next)];
  const fitting = tryOn(packed, made, library(packed));
  const off = sheetOf(fitting.after);
  const key = off.sources.find(({ entry, switchKey }) => switchKey && entry.id === made.entry.id)?.switchKey;
  const switched =
    key === undefined ? undefined : attempt(fitting.after, { type: 'toggle', key, on: true }, off.rulebook);
  const after = switched?.ok ? sheetOf(switched.character) : off;
  const unfitted = fitting.before ? { ...fitting.before, packs: bare.packs } : bare;
  const before = sheetOf(saved ? playing(after.character, saved) : unfitted);
  return {
    how: [fitting.how, switched?.ok && 'switched on', saved && 'compared with what is saved']
      .filter(Boolean)
      .join(', '),
    after,
    lines: changeLines(before, after, made),
    flaws: added(library(packed).problems, library(bare).problems),
    cautions: added(after.problems, [...before.problems, ...after.rulebook.problems]),
  };
}
