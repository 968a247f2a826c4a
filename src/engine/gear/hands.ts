import { sum } from '../collections';
import { breach, type Problem } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Owned } from '../schema/character';
import { allOf } from '../text';
import { HANDS, type Hand } from '../vocabulary';
import { describeItem, type ItemView } from './describeItem';

/** Whether an item is a shield. */
export const isShield = (view: ItemView): boolean => view.armor?.category === 'shield';

/** The hands that an item would go to, the likelier first. */
export const handsFor = (view: ItemView): readonly Hand[] => (isShield(view) ? HANDS.toReversed() : HANDS);

/** What each hand holds. A two-handed item is in both, and one that names no hand takes a free one. */
export function gripOf(held: readonly Owned[], rulebook: Rulebook): Partial<Record<Hand, Owned>> {
  const grip: Partial<Record<Hand, Owned>> = {};
  for (const owned of held.toSorted((one, other) => Number(!one.hand) - Number(!other.hand))) {
    const view = describeItem(owned, rulebook);
    const free = [...(owned.hand ? [owned.hand] : []), ...handsFor(view)].filter((hand) => !grip[hand]);
    for (const hand of view.hands === 2 ? free : free.slice(0, 1)) grip[hand] = owned;
  }
  return grip;
}

/** What is wrong with what is held. */
export function* handBreaches(held: readonly Owned[], rulebook: Rulebook): Generator<Problem> {
  const views = held.map((owned) => describeItem(owned, rulebook));
  const hands = sum(views, (view) => view.hands);
  if (hands > HANDS.length) {
    const message = `${allOf(views.map((view) => view.name))} need ${hands} hands, and there are two.`;
    yield breach('hands-full', message, '', hands, held.at(-1)?.id);
  }
  const shields = sum(views.filter(isShield), (view) => view.quantity);
  if (shields > 1)
    yield breach('too-many-shields', 'Only one shield can be held at a time.', '', shields, held.at(-1)?.id);
}
