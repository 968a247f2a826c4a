import {
  blankCharacter,
  countersFrom,
  deriveOnce,
  featuresOf,
  hitDiceCounters,
  hitDiceOf,
  knownClasses,
  LIMITS,
  lineFor,
  memo,
  powersOf,
  statOf,
  type Feat,
  type FeatureLine,
  type Sheet,
  type Source,
} from '@/engine';
import { FEAT_KINDS } from '../../foundryKeys';
import { activitiesFor } from './activities';
import { givenBy, html, itemOf, keyed, slug, usesOf, type Data, type FoundryItem, type Heading } from './documents';
import { short } from './keys';

const progressions = memo(
  ({ character, rulebook }: Sheet): Map<string, string> =>
    new Map(
      character.classes.map((levels) => {
        const classes = [{ ...levels, level: LIMITS.level }];
        const alone = deriveOnce({ ...blankCharacter(''), classes }, rulebook);
        const share = statOf(alone, 'casterLevel').value / LIMITS.level;
        const named = share > 0.75 ? 'full' : share > 0.4 ? 'half' : share > 0 ? 'third' : 'none';
        return [levels.class, statOf(alone, 'pactSlots').value > 0 ? 'pact' : named];
      }),
    ),
);

/** How one of a character's classes gains slots, going by what it has at the highest level. */
export const progressionOf = (id: string, sheet: Sheet): string => progressions(sheet).get(id) ?? 'none';

/** The ability that one of a character's classes casts with, as Foundry's key. */
export const castsWith = (id: string, { sources }: Sheet): string =>
  short(
    sources.find(
      ({ entry, from, kind }) =>
        entry.castingAbility && (kind === 'class' ? entry.id === id : kind !== 'trait' && from?.class === id),
    )?.entry.castingAbility ?? '',
  );

/** Speeds, which Foundry holds as formulas, and senses. */
export function rangesOf(sheet: Sheet): { movement: Data; senses: Data } {
  const feet = (id: string): number => statOf(sheet, id).value;
  const speeds = ['burrow', 'climb', 'fly', 'swim'].map((kind) => [kind, String(feet(`${kind}Speed`))]);
  const senses = ['darkvision', 'blindsight', 'tremorsense', 'truesight'].map((id) => [id, feet(id) || null]);
  return {
    movement: { walk: String(feet('speed')), ...Object.fromEntries(speeds), units: 'ft' },
    senses: { ranges: Object.fromEntries(senses), units: 'ft' },
  };
}

const headingOf = ({ key, entry }: Source, type: string): Heading => ({
  key,
  type,
  name: entry.name,
  identifier: entry.id,
  text: html(entry.summary),
});

/** The sources of a character's classes, subclasses, species or background. */
export const originsIn = ({ sources }: Sheet, kind: Source['kind']): Source[] =>
  sources.filter((one) => one.kind === kind);

function classItems(sheet: Sheet): FoundryItem[] {
  const spent = new Map(hitDiceCounters(sheet).map((counter) => [counter.sides, counter.spent]));
  return knownClasses(sheet.character, sheet.rulebook).flatMap(({ levels, entry, isFirst }) => {
    const source = originsIn(sheet, 'class').find((one) => one.entry.id === entry.id);
    if (!source) return [];
    const used = Math.min(levels.level, spent.get(entry.hitDie) ?? 0);
    spent.set(entry.hitDie, (spent.get(entry.hitDie) ?? 0) - used);
    const dice = hitDiceOf(levels, entry, isFirst).map(({ level, points, how }) => [
      level,
      { most: 'max', fixed: 'avg', rolled: points }[how],
    ]);
    const item = itemOf(sheet, headingOf(source, 'class'), {
      levels: levels.level,
      hd: { denomination: `d${entry.hitDie}`, spent: used },
      primaryAbility: { value: (entry.keyAbilities ?? []).map(short) },
      spellcasting: { progression: progressionOf(entry.id, sheet), ability: castsWith(entry.id, sheet) },
      advancement: keyed([{ type: 'HitPoints', configuration: {}, value: Object.fromEntries(dice) }]),
    });
    const subclasses = originsIn(sheet, 'subclass').filter((one) => one.entry.id === levels.subclass);
    return [
      item,
      ...subclasses.map((one) => itemOf(sheet, headingOf(one, 'subclass'), { classIdentifier: slug(entry.id) })),
    ];
  });
}

function featureType(source: Source | undefined): Data {
  if (source?.kind === 'feat') return { value: 'feat', subtype: FEAT_KINDS[(source.entry as Feat).kind] ?? 'general' };
  if (source?.from) return { value: 'class' };
  if (source?.kind === 'species') return { value: 'race' };
  if (source?.kind === 'background') return { value: 'background' };
  return source?.parent ? featureType(source.parent) : { value: '' };
}

function featureItem(line: FeatureLine, sheet: Sheet): FoundryItem {
  const { key, name, entry, origin = '', counters, figures, card } = line;
  const source = sheet.sources.find((one) => one.key === key || (line.kind === 'power' && one.entry === entry));
  const numbers = figures.flatMap((one) => (one.text === '0' ? [] : `${one.name}: ${one.text}`)).join('\n');
  const item = itemOf(
    sheet,
    { key, type: 'feat', name, identifier: entry.id, text: html(entry.summary, numbers, card?.text) },
    {
      type: featureType(source),
      requirements: origin,
      uses: usesOf(counters[0]),
      activities: keyed(activitiesFor(source?.key ?? key, sheet, line)),
    },
  );
  return givenBy(item, source?.parent, ['class', 'subclass', 'species', 'background']);
}

/** Classes, subclasses, species, background, features, feats and the powers that are no spells. */
export function originItems(sheet: Sheet): FoundryItem[] {
  const { character, rulebook } = sheet;
  const { species, choices, writeIns } = character;
  const born = rangesOf(deriveOnce({ ...blankCharacter(''), species, choices, writeIns }, rulebook));
  // A hidden feature may still hold the uses that others spend.
  const pools = sheet.sources.filter(
    (source) => source.entry.hidden && source.kind === 'feature' && countersFrom(source, sheet).length > 0,
  );
  const lines = [
    ...featuresOf(sheet).filter(({ kind }) => kind !== 'item'),
    ...pools.map((source) => lineFor(source, sheet)),
    ...powersOf(sheet).filter(({ spell }) => !spell),
  ];
  return [
    ...classItems(sheet),
    ...originsIn(sheet, 'species').map((one) =>
      itemOf(sheet, headingOf(one, 'race'), { ...born, type: { value: 'humanoid' } }),
    ),
    ...originsIn(sheet, 'background').map((one) => itemOf(sheet, headingOf(one, 'background'), {})),
    ...lines.map((line) => featureItem(line, sheet)),
  ];
}
