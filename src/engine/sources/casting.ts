import type { Ability } from '../vocabulary';
import { lineage, type Asked, type Source } from './source';

/** The ability that a spell is cast with: the nearest giver's, or the one picked in a choice of that giver. */
export function castingAbilityOf(source: Source, asked: readonly Asked[]): Ability | undefined {
  for (const giver of lineage(source)) {
    const picked = asked
      .flatMap(({ by, picks }) => (by === giver ? picks : []))
      .find((pick) => pick.source?.kind === 'trait' && pick.source.entry.hidden && pick.source.entry.castingAbility);
    const ability = picked?.source?.entry.castingAbility ?? giver.entry.castingAbility;
    if (ability) return ability;
  }
  return undefined;
}
