import { PICK_KINDS, picksAt } from '../choices/picks';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Choice, Feature, LeveledFeature } from '../schema/feature';
import { LIMITS } from '../vocabulary';
import { isReady, SWITCHED_OFF, type Asked, type Source, type SourceKind } from './source';

type Giving = Pick<Feature, 'grants' | 'choices'>;
type Seed = Pick<Source, 'key' | 'kind' | 'entry'> & Partial<Source>;

/** Kinds of which two copies count once. Features belong to their class, and items are told apart by their effects. */
const SHARED: ReadonlySet<SourceKind> = new Set(['trait', 'feat', 'power', 'writeIn']);
/** Kinds that bring features level by level. */
const LEVELED: ReadonlySet<SourceKind> = new Set(['class', 'subclass', 'species', 'background']);
const DEEPEST = 40;

/** Walks from what a character chose to all that it grants and asks. */
export class Gathering {
  readonly sources: Source[] = [];
  readonly asked: Asked[] = [];
  /** The sources of each id. Entries of different lists can share one. */
  readonly holders = new Map<string, Source[]>();
  /** Set when entries grant more than a sheet can hold. */
  overflowed = false;
  private readonly switches: ReadonlySet<string>;
  private readonly character: Character;
  private readonly rulebook: Rulebook;
  private readonly level: number;

  constructor(character: Character, rulebook: Rulebook, level: number) {
    this.character = character;
    this.rulebook = rulebook;
    this.level = level;
    const active = character.powers.filter((one) => one.active).map(({ power }) => `power:${power}`);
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
    const namesakes = this.holders.get(entry.id);
    if (namesakes) namesakes.push(source);
    else this.holders.set(entry.id, [source]);
    if (!isReady(source)) return source;
    if (namesakes && SHARED.has(kind) && !entry.repeatable) {
      const first = namesakes.find((other) => other.entry === entry && isReady(other));
      if (first !== source) source.copyOf = first;
      if (source.copyOf) return source;
    }
    if ((entry.grants ?? entry.choices ?? LEVELED.has(kind)) && this.mayExpand(source)) this.expand(source);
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
    const given = settled?.filter((pick) => pick.choice === choice.id).map((pick) => pick.option) ?? [];
    const fixed = given.length > 0;
    const ids = fixed ? given : picksAt(this.character, key);
    const asked: Asked = { key, choice, by, picks: [] };
    this.asked.push(asked);
    const list: ReadonlyMap<string, Feature> = this.rulebook[choice.from];
    const [listKind, freeUses, stem] = [PICK_KINDS[choice.from], choice.uses, `${key}${by ? '/' : ':'}`];
    const seen = ids.length > 1 ? new Map<string, number>() : undefined;
    for (const id of ids) {
      const listed = list.get(id);
      const entry = listed ?? this.rulebook.writeIns.get(id);
      const kind = listed ? listKind : 'writeIn';
      const earlier = seen?.get(id) ?? 0;
      seen?.set(id, earlier + 1);
      const pickKey = earlier > 0 ? `${stem}${id}#${earlier + 1}` : stem + id;
      const source =
        entry && this.add({ key: pickKey, kind, entry, parent: by, from, pickedIn: asked, freeUses, off: by?.off });
      asked.picks.push({ id, source, fixed });
    }
  }

  private mayExpand(source: Source): boolean {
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
    if (!LEVELED.has(source.kind)) return;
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
