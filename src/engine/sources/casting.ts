import type { Power } from '../schema/pack';
import { ABILITIES, type Ability } from '../vocabulary';
import { lineage, type Asked, type Source } from './source';

/** The ability that a spell is cast with: the nearest giver's, or the one picked in a choice of that giver. */
export function castingAbilityOf(source: Source, asked: readonly Asked[]): Ability | undefined {
  for (const giver of lineage(source)) {
    const picked = asked
      .filter(({ by }) => by === giver)
      .flatMap(({ picks }) => picks)
      .find((pick) => pick.source?.kind === 'trait' && pick.source.entry.hidden && pick.source.entry.castingAbility);
    const ability = picked?.source?.entry.castingAbility ?? giver.entry.castingAbility;
    if (ability) return ability;
  }
  return undefined;
}

/** The abilities that a character casts with. */
export function castingAbilitiesOf(sources: readonly Source[], asked: readonly Asked[]): Ability[] {
  const spells = sources.filter(({ entry, kind }) => kind === 'power' && (entry as Power).spell);
  const choosers = asked.flatMap(({ choice, by }) => (choice.from === 'powers' && by) || []);
  const used = new Set([...spells, ...choosers].map((source) => castingAbilityOf(source, asked)));
  return ABILITIES.filter((ability) => used.has(ability));
}

/** The class, feat, item or species that a spell is cast as. One that the player added by hand has none. */
export function casterOf({ parent }: Pick<Source, 'parent'>): Source | undefined {
  const givers = [...lineage(parent)];
  return givers.find(({ kind }) => kind === 'item' || kind === 'feat' || kind === 'class') ?? givers.at(-1);
}
