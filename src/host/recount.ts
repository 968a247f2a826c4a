import { own, type Character } from '@/engine';
import type { Card } from '@/party';
import { isEqual } from '@/store/patches/diff';

const butForTallies = (character: Character): Character => ({
  ...character,
  play: { ...character.play, damage: undefined, tempHp: undefined, spent: undefined },
});

/**
 * A card after wounds and spending, which are most of an evening's changes, without working out the sheet again. It
 * must be the card of `before`, from a steady sheet. There is none if anything else has changed, or the member is down.
 */
export function recounted(card: Card, before: Character, after: Character): Card | undefined {
  const { damage = 0, tempHp = 0, spent } = after.play ?? {};
  const { max } = card.hitPoints;
  if (damage >= max || !isEqual(butForTallies(before), butForTallies(after))) return undefined;
  return {
    ...card,
    hitPoints: { max, current: max - damage, temporary: tempHp },
    pools: card.pools.map((pool) => ({ ...pool, left: Math.max(0, pool.max - (own(spent, pool.key) ?? 0)) })),
  };
}
