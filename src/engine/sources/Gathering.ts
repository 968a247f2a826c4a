import { PICK_KINDS, pickedEntry, picksAt } from '../choices/picks';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Choice, Feature, LeveledFeature } from '../schema/feature';
import { LIMITS } from '../vocabulary';
import { isReady, SWITCHED_OFF, type Asked, type Source, type SourceKind } from './source';

type Giving = Pick<Feature, 'grants' | 'choices'>;
type Seed = Pick<Source, 'key' | 'kind' | 'entry'> & Partial<Source>;

/** Kinds of which two copies count once. Features belong to their class, and items are told apart by their effects. */
const SHARED: ReadonlySet<SourceKind> = new Set(['trait', 'feat', 'power', 'writeIn']);
const DEEPEST = 40;

/** Walks from what a character chose to all that it grants and asks. */
export class Gathering {
  readonly sources: Source[] = [];
  readonly asked: Asked[] = [];
  /** Set when entries grant more than a sheet can hold. */
  overflowed = false;
  private readonly firsts = new Map<Feature, Source>();
  private readonly switches: ReadonlySet<string>;
  private readonly character: Character;
  private readonly rulebook: Rulebook;
  private readonly level: number;

  constructor(character: Character, rulebook: Rulebook, level: number) {
    this.character = character;
    this.rulebook = rulebook;
    this.level = level;
    const active = character.powers.flatMap(({ power, active: isOn }) => (isOn ? `power:${power}` : []));
    this.switches = new Set([...(character.switches ?? []), ...active]);
  }

  /** Takes on an entry, and then whatever it gives. */
  add(seed: Seed): Source {
    const { key, kind, entry, parent } = seed;
    const switchKey = entry.switch ? (kind === 'power' ? `power:${entry.id}` : key) : undefined;
    const source: Source = {
      key,
      kind,
      entry,
      parent,
      from: seed.from ?? parent?.from,
      level: seed.level ?? parent?.level ?? this.level,
      off: seed.off ?? (switchKey !== undefined && !this.switches.has(switchKey) ? SWITCHED_OFF : undefined),
      switchKey,
      lasting: seed.lasting ?? (!parent || (parent.lasting && !parent.entry.switch)),
      copyOf: undefined,
      pickedIn: seed.pickedIn,
      freeUses: seed.freeUses,
      terms: seed.terms,
      item: seed.item,
    };
    this.sources.push(source);
    if (!isReady(source)) return source;
    if (SHARED.has(kind) && !entry.repeatable) {
      source.copyOf = this.firsts.get(entry);
      if (source.copyOf) return source;
      this.firsts.set(entry, source);
    }
    if (this.mayExpand(source)) this.expand(source);
    return source;
  }

  /** Takes on what a source grants, and asks its choices. */
  give(source: Source, { grants, choices }: Giving): void {
    if (grants && !source.off) this.grant(source, grants);
    // A switch does not hide a choice, but an item that is put away does.
    if (!choices || (source.off && source.off !== SWITCHED_OFF)) return;
    for (const choice of choices) this.ask(`${source.key}/${choice.id}`, choice, source);
  }

  /** Asks a choice, and takes on what is picked in it. */
  ask(key: string, choice: Choice, by?: Source, from?: Source['from']): void {
    const settled = by?.kind === 'feat' && !by.pickedIn ? by.parent?.entry.grants?.picks : undefined;
    const fixed = settled?.filter((pick) => pick.choice === choice.id).map((pick) => pick.option) ?? [];
    const ids = fixed.length > 0 ? fixed : picksAt(this.character, key);
    const asked: Asked = { key, choice, by, picks: [] };
    this.asked.push(asked);
    const seen = new Map<string, number>();
    for (const id of ids) {
      const entry = pickedEntry(id, choice, this.rulebook);
      const nth = (seen.get(id) ?? 0) + 1;
      seen.set(id, nth);
      const kind = this.rulebook[choice.from].has(id) ? PICK_KINDS[choice.from] : 'writeIn';
      const pickKey = `${key}${by ? '/' : ':'}${id}${nth > 1 ? `#${nth}` : ''}`;
      const source =
        entry &&
        this.add({ key: pickKey, kind, entry, parent: by, from, pickedIn: asked, freeUses: choice.uses, off: by?.off });
      asked.picks.push({ id, source, fixed: fixed.length > 0 });
    }
  }

  private mayExpand(source: Source): boolean {
    if (!source.entry.grants && !source.entry.choices && !('features' in source.entry)) return false;
    let depth = 0;
    for (let above = source.parent; above; above = above.parent, depth++)
      if (above.entry === source.entry) return false;
    this.overflowed ||= this.sources.length > LIMITS.sources || depth > DEEPEST;
    return !this.overflowed;
  }

  private expand(source: Source): void {
    this.give(source, source.entry);
    if (source.kind !== 'class') this.addFeatures(source);
  }

  /** Takes on the features that a source's level has reached. */
  addFeatures(source: Source): void {
    if (
      source.kind !== 'class' &&
      source.kind !== 'subclass' &&
      source.kind !== 'species' &&
      source.kind !== 'background'
    )
      return;
    for (const entry of (source.entry as { features?: LeveledFeature[] }).features ?? []) {
      const level = entry.level ?? 1;
      if (level > Math.max(1, source.level)) continue;
      const from = source.from && { class: source.from.class, level: Math.max(level, source.from.level) };
      this.add({ key: `${source.key}/${entry.id}`, kind: 'feature', entry, parent: source, from });
    }
  }

  private grant(parent: Source, { traits = [], feats = [], powers = [] }: NonNullable<Feature['grants']>): void {
    const take = (kind: SourceKind, entry: Feature | undefined, terms?: Source['terms']): void => {
      if (entry)
        this.add({ key: `${parent.key}/${kind}:${entry.id}`, kind, entry, parent, freeUses: terms?.uses, terms });
    };
    for (const id of traits) take('trait', this.rulebook.traits.get(id));
    for (const id of feats) take('feat', this.rulebook.feats.get(id));
    for (const terms of powers) {
      if ((terms.level ?? 1) <= Math.max(1, parent.level)) take('power', this.rulebook.powers.get(terms.power), terms);
    }
  }
}
