import {
  ABILITIES,
  allOf,
  groupBy,
  holds,
  subjectOf,
  orNothing,
  own,
  type Feat,
  type Trait,
  statOf,
  type Ability,
  type Effect,
  type Feature,
  type Sheet,
} from '@/engine';
import { isCalled, isForUse, ownerOf } from './choosing';
import { partOf, type Part } from './dossier';
import { featureOf, givesAnything, grantedSpells, increaseEffects } from './entries';
import { bareName, isBasicRule, isHeading, keyOf, named, optionKey } from './names';
import type { Owner, Wants } from './wants';
import type { Workbench } from './Workbench';

function isOurs(bench: Workbench, sheet: Sheet, { name, optionOf }: Part): boolean {
  const bare = bareName(name);
  const last = optionKey(bare.split(/: /).at(-1) ?? '');
  const isSource = sheet.sources.some(({ entry, kind }) =>
    optionOf || kind === 'trait'
      ? isCalled(name, entry)
      : kind !== 'power' &&
        [optionKey(bare), last].some((key) => [bareName(entry.name), entry.id].map(optionKey).includes(key)),
  );
  const isActivity = sheet.sources.some(({ entry }) =>
    entry.activities?.some((one) => optionKey(one.name ?? '') === last),
  );
  return isSource || isActivity || isBasicRule(bare) || named(bench.rules.terms, bare)?.action !== undefined;
}

/** Whether one of our entries already makes this change, so that the file's would count it twice. */
function isCounted(bench: Workbench, sheet: Sheet, effect: Effect, owner: Owner, isCarrier: boolean): boolean {
  if (effect.op !== 'add' && !effect.if && statOf(sheet, effect.stat).value >= Number(effect.value)) return true;
  if (!owner && !isCarrier) return false;
  return sheet.sources.some(
    (source) =>
      source.lasting &&
      (!owner || ownerOf(source) === owner) &&
      !(source.kind === 'trait' && /-(skill|expertise|save)$/.test(source.entry.id)) &&
      bench.rules.origins.has(source.kind === 'feature' ? (source.parent?.entry ?? source.entry) : source.entry) &&
      source.entry.effects?.some(({ stat, op }) => stat === effect.stat && (op === 'add') === (effect.op === 'add')),
  );
}

function writeParts(bench: Workbench, wants: Wants): void {
  const { sheet } = bench;
  const seen = new Set<string>();
  const carried = partOf(`Other bonuses from ${bench.dossier.tool}`);
  for (const { part, owner } of wants.parts) {
    if (!part.isCarrier && (seen.has(keyOf(part.name)) || isOurs(bench, sheet, part))) continue;
    seen.add(keyOf(part.name));
    const effects = part.effects.filter((effect) => !isCounted(bench, sheet, effect, owner, part.isCarrier === true));
    if (part.isCarrier) {
      if (part.unread) bench.remarks.add(`Not understood in ${part.name}, and left out: ${part.unread.join('; ')}.`);
      // Ours stands for the size and speed of a species that we have.
      if (!owner) carried.effects.push(...effects);
      if (!owner) carried.rolls.push(...part.rolls);
      continue;
    }
    const spells = wants.spells.filter(({ via }) => via === part.name);
    const rest = { ...part, effects, spells, training: [], increases: [] };
    if (isHeading(part.name) && !givesAnything(rest)) continue;
    wants.spells = wants.spells.filter((spell) => !spells.includes(spell));
    const feature = featureOf(bench, rest, bench.idFor('powers', part.name));
    const castingAbility = feature.castingAbility ?? (spells.length > 0 ? abilityOf(sheet, owner) : undefined);
    bench.writeIn({ ...feature, castingAbility }, { isOn: part.isOn });
  }
  if (givesAnything(carried)) bench.writeIn(featureOf(bench, carried, bench.idFor('powers', carried.name)));
}

const abilityOf = ({ rulebook }: Sheet, owner: Owner): Ability | undefined =>
  rulebook.classes.get(owner?.replace('class:', '') ?? '')?.castingAbility;

/** Whether a wider proficiency already covers a single weapon. */
function isCovered(bench: Workbench, entry: Trait | Feat | undefined): boolean {
  const item = entry?.kind === 'weapon' ? named(bench.rules.items, entry.name) : undefined;
  if (!item?.weapon) return false;
  const { effects, scope } = bench.sheet;
  const subject = subjectOf(item, 'item');
  return (effects.get('attack.proficiency') ?? []).some(({ plan }) => holds(plan.effect.if, { ...scope, subject }));
}

const SUFFIXES: Record<string, string> = {
  save: 'saves',
  expertise: 'Expertise',
  resistance: 'resistance',
  immunity: 'immunity',
  vulnerability: 'vulnerability',
  mastery: 'mastery',
};

const labelOf = (entry: Trait | Feat | undefined): string | undefined =>
  entry && [entry.name, own(SUFFIXES, entry.kind)].filter(Boolean).join(' ');

/** Gives what no choice had room for. */
export function writeEntries(bench: Workbench, wants: Wants, from: 'traits' | 'feats'): void {
  const { rulebook } = bench.sheet;
  const ids = wants.entries.filter((one) => one.from === from).map(({ id }) => id);
  wants.entries = wants.entries.filter((one) => one.from !== from);
  const increases = ids.flatMap((id) => ABILITIES.filter((ability) => id === `${ability}-increase`));
  const others = [...new Set(ids)].filter(
    (id) => !id.endsWith('-increase') && !id.endsWith('-size') && !isCovered(bench, rulebook[from].get(id)),
  );
  const add = (name: string, fields: Partial<Feature>): void =>
    bench.writeIn({ id: bench.idFor('powers', name), name, ...fields });
  if (increases.length > 0) add('Other ability increases', { effects: increaseEffects(bench, increases) });
  if (others.length === 0) return;
  const names = allOf(others.map((id) => labelOf(rulebook[from].get(id)) ?? id));
  const name = from === 'feats' ? 'Other feats' : 'Other proficiencies';
  add(name, { summary: `${names}.`, grants: { [from]: others } });
  bench.remarks.add(`No choice of ours has room for ${names}, so “${name}” gives that.`);
}

function writeSpells(bench: Workbench, wants: Wants): void {
  const { sheet } = bench;
  for (const [owner, spells] of groupBy(wants.spells, (spell) => spell.owner)) {
    const giver = sheet.sources.find((source) => owner && ownerOf(source) === owner)?.entry.name;
    const name = giver ? `Other ${giver} spells` : 'Other spells';
    const id = bench.idFor('powers', name);
    const ready = spells.filter(({ id, isReady, uses }) => isReady && (uses ?? !sheet.holders.get(id)?.some(isForUse)));
    const noted = [
      ...new Set(spells.flatMap((spell) => (spell.isReady || sheet.holders.has(spell.id) ? [] : spell.id))),
    ];
    if (ready.length + noted.length === 0) continue;
    const powers = orNothing(grantedSpells(bench, ready));
    const choice = { id: 'noted', name: 'unprepared spell', from: 'powers', role: 'book', optional: true } as const;
    bench.writeIn({
      id,
      name,
      castingAbility: spells.find(({ ability }) => ability)?.ability ?? abilityOf(sheet, owner),
      grants: powers && { powers },
      choices: orNothing(noted) && [{ ...choice, count: noted.length, where: 'spellLevel() >= 0' }],
    });
    if (noted.length > 0) bench.pick(`power:${id}/noted`, noted);
    const extra = ready.flatMap((spell) => (spell.isGranted ? [] : spell.name));
    if (extra.length > 0) bench.remarks.add(`No choice of ours has room for ${allOf(extra)}, so “${name}” gives that.`);
  }
}

/** Writes in whatever the choices left over, so that nothing in the file is lost. */
export function writeLeftovers(bench: Workbench, wants: Wants): void {
  writeParts(bench, wants);
  writeEntries(bench, wants, 'traits');
  writeSpells(bench, wants);
}
