import {
  allyName,
  bearerOf,
  capitalize,
  describeItem,
  glossaryOf,
  inventoryOf,
  lineFor,
  memo,
  nameFromId,
  powersOf,
  speciesWord,
  stackName,
  type CharacterClass,
  type Creature,
  type Feature,
  type ItemView,
  type Power,
  type Rulebook,
  type Sheet,
  type StatValue,
  type Term,
} from '@/engine';
import { sortText } from '@/ui/creatures/creatureText';
import { itemGist, spellRank } from '@/ui/entries/entryText';
import { waresOf } from '@/ui/items/wares';
import { bestMatches } from '@/ui/search';
import { termKind } from '@/ui/terms/TermText';
import { readingRow } from '../actions/activityRows';
import { rowsOf } from '../actions/rows';
import { spellRow } from '../actions/spellRows';
import { gistOf, type TurnRow } from '../actions/turnRow';
import { linesOf } from '../features/lines';
import { PLACE_TITLES } from '../gear/placeTitles';

/** Something that a search can turn up. */
export type Finding = {
  name: string;
  /** What sort of thing it is, or where it comes from. */
  sort: string;
  /** What else it can be found by. */
  text?: string;
  icon?: string;
  /** The entry that it stands for. The character's own finding for an entry hides that of the rules. */
  entry?: object;
  isYours?: boolean;
} & (
  | { is: 'row'; row: TurnRow }
  | { is: 'stat'; stat: StatValue }
  | { is: 'term'; term: Term }
  | { is: 'item'; view: ItemView; note?: string }
  | { is: 'entry'; entry: Feature & Partial<Pick<Power, 'spell'> & Pick<CharacterClass, 'features'>> }
  | { is: 'creature'; creature: Creature }
  | { is: 'text' }
);

const itemFinding = (view: ItemView, rulebook: Rulebook): Finding & { is: 'item' } => ({
  is: 'item',
  view,
  name: view.name,
  sort: itemGist(view, rulebook),
  text: [view.definition, ...view.modifiers].map(({ summary }) => summary).join(' '),
  icon: view.icon,
  entry: view.modifiers[0] ?? view.definition,
});

const entryFindings = (entry: Feature, sort: string): Finding[] =>
  entry.hidden || !(entry.summary ?? (entry as Power).kind === 'language')
    ? []
    : [{ is: 'entry', entry, name: entry.name, sort, text: entry.summary, icon: entry.icon }];

/** Kinds of trait that only say what another entry gives, so that the rules have nothing to add. */
const CARRIERS = new Set(['expertise', 'mastery', 'weapon', 'tool', 'save', 'increase', 'casting-ability']);

const inRules = memo((rulebook: Rulebook): Finding[] => {
  const { powers, modifiers, feats, traits, rules, classes, subclasses, species, backgrounds, creatures } = rulebook;
  const glossary = glossaryOf(rulebook);
  const isTerm = (trait: { id: string; kind: string }): boolean =>
    glossary.some(({ id, kind }) => id === trait.id && kind === trait.kind);
  const holders = Object.entries({
    Class: classes,
    Subclass: subclasses,
    [capitalize(speciesWord(rulebook))]: species,
    Background: backgrounds,
  });
  const wares = waresOf(rulebook).map(({ view }) => itemFinding(view, rulebook));
  const onWares = new Set(wares.map(({ entry }) => entry));
  return [
    ...glossary.map((term): Finding => ({
      is: 'term',
      term,
      name: term.name,
      sort: termKind(term),
      text: term.summary,
      icon: term.icon,
    })),
    ...[...powers.values()].flatMap((one) =>
      entryFindings(one, one.spell ? spellRank(one.spell) : nameFromId(one.kind)),
    ),
    ...wares,
    ...[...modifiers.values()].flatMap((one) => (onWares.has(one) ? [] : entryFindings(one, nameFromId(one.kind)))),
    ...holders.flatMap(([sort, list]) =>
      [...list.values()].flatMap((holder) => [
        ...entryFindings(holder, sort),
        ...(holder.features ?? []).flatMap((one) =>
          entryFindings(one, [holder.name, one.level].filter(Boolean).join(' ')),
        ),
      ]),
    ),
    ...[...feats.values()].flatMap((one) => entryFindings(one, 'Feat')),
    ...[...traits.values()].flatMap((one) =>
      CARRIERS.has(one.kind) || isTerm(one) ? [] : entryFindings(one, nameFromId(one.kind)),
    ),
    ...[...rules.values()].flatMap((one) => entryFindings(one, 'Rule')),
    ...[...creatures.values()].flatMap((one): Finding[] =>
      one.hidden
        ? []
        : [{ is: 'creature', creature: one, entry: one, name: one.name, sort: sortText(one), icon: one.icon }],
    ),
  ];
});

const entryOf = ({ about }: TurnRow): Feature => ('toHit' in about ? about.view.definition : about.entry);

/** The rows of a turn, and one for every other spell, feature and proficiency. */
function everyRow(sheet: Sheet): TurnRow[] {
  const onTurn = rowsOf(sheet);
  const shown = new Set(onTurn.map(entryOf));
  const spells = powersOf(sheet).flatMap((line) => (line.spell ? spellRow(line, line.spell, sheet) : []));
  const features = linesOf(sheet).filter(({ kind }) => kind !== 'item');
  const listed = new Set(features.map(({ entry }) => entry));
  const traits = sheet.sources
    .filter(
      ({ kind, entry, off, copyOf }) => kind === 'trait' && !off && !copyOf && !entry.hidden && !listed.has(entry),
    )
    .map((source) => lineFor(source, sheet))
    .map((line) => ({ ...readingRow(line), gist: gistOf(nameFromId((line.entry as Power).kind), line.origin) }));
  return [...onTurn, ...[...spells, ...features.map(readingRow), ...traits].filter((row) => !shown.has(entryOf(row)))];
}

/** The groups of stats that are steps on the way to others. */
const WORKINGS = new Set(['workings', 'modifiers', 'casting', 'slots', 'pact']);

const onCharacter = memo((sheet: Sheet): Finding[] => {
  const { character, rulebook } = sheet;
  const stats = [...rulebook.stats].flatMap(([key, { group = 'house-rule', per }]): Finding[] => {
    const stat = per || WORKINGS.has(group) ? undefined : sheet.stats.get(key);
    return stat ? [{ is: 'stat', stat, name: stat.name, sort: nameFromId(group) }] : [];
  });
  const rows = everyRow(sheet).map((row): Finding => {
    const entry = entryOf(row);
    return { is: 'row', row, entry, name: row.name, sort: row.gist, text: entry.summary };
  });
  const items = [...inventoryOf(character).values()].map((located): Finding => {
    const { owned, place, parent } = located;
    const bearer = bearerOf(character, located);
    const where = bearer ? `With ${allyName(bearer, rulebook)}` : PLACE_TITLES[place];
    const found = itemFinding(describeItem(owned, rulebook), rulebook);
    const sort = gistOf(parent ? `In ${describeItem(parent.owned, rulebook).name}` : where, found.sort);
    return { ...found, name: stackName(found.view), sort, note: owned.note, text: gistOf(found.text, owned.note) };
  });
  const notes: Finding[] = character.notes
    ? [{ is: 'text', name: 'Your notes', sort: 'Notes', text: character.notes }]
    : [];
  return [...stats, ...rows, ...items, ...notes].map((one) => ({ ...one, isYours: true }));
});

const findingsOf = memo((sheet: Sheet): Finding[] => {
  const yours = onCharacter(sheet);
  const had = new Set(yours.flatMap(({ entry }) => entry ?? []));
  return [...yours, ...inRules(sheet.rulebook).filter(({ entry }) => !entry || !had.has(entry))];
});

/** `ac`, for Armor Class. */
const initialsOf = (name: string): string => name.replace(/(\S)\S*\s*/g, '$1').toLowerCase();

/** All that matches a search on a character and in their rules, the best first. Of two as good, their own comes first. */
export function find(sheet: Sheet, search: string): Finding[] {
  const all = findingsOf(sheet);
  const matches = bestMatches(all, search, ({ name, sort, text }) => [name, sort, text]);
  const spelledOut = glossaryOf(sheet.rulebook).flatMap(({ name }) =>
    search.length > 1 && initialsOf(name) === search.toLowerCase() ? name : [],
  );
  return [...new Set([...all.filter(({ name }) => spelledOut.includes(name)), ...matches])];
}
