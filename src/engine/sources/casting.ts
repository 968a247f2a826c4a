import type { Power } from '../schema/pack';
import { ABILITIES, type Ability } from '../vocabulary';
import { lineage, type Asked, type Source } from './source';

function pickedAbility(giver: Source, asked: readonly Asked[]): Ability | undefined {
  for (const { by, choice, picks } of asked) {
    if (by !== giver || choice.from !== 'traits') continue;
    for (const { source } of picks)
      if (source?.kind === 'trait' && source.entry.hidden && source.entry.castingAbility)
        return source.entry.castingAbility;
  }
  return undefined;
}

/** The ability that a spell is cast with: the nearest giver's, or the one picked in a choice of that giver. */
export function castingAbilityOf(source: Source, asked: readonly Asked[]): Ability | undefined {
  for (let giver: Source | undefined = source; giver; giver = giver.parent) {
    const ability = pickedAbility(giver, asked) ?? giver.entry.castingAbility;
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
