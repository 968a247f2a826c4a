import {
  attacksOf,
  barredFrom,
  describeItem,
  figure,
  inventoryOf,
  isOnPerson,
  memo,
  type ItemView,
  type Sheet,
} from '@/engine';
import { hitText } from '@/ui/creatures/creatureText';
import { usualGrip, weaponPlan } from '../acts/attacking';
import { gistOf, type TurnRow } from './turnRow';

const likenessOf = ({ definition, name }: ItemView): string => `${definition.id} ${name}`;

/** How many of each weapon are at hand, for those that are thrown away. */
const countsOf = memo(({ character, rulebook }: Sheet): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const { owned, place } of inventoryOf(character).values()) {
    const view = describeItem(owned, rulebook);
    if (view.definition.weapon && isOnPerson(place))
      counts.set(likenessOf(view), (counts.get(likenessOf(view)) ?? 0) + view.quantity);
  }
  return counts;
});

/** A row for each weapon. What is in hand is the likeliest, and bare hands are unless they hit as hard as a weapon. */
export const weaponRows = (sheet: Sheet): TurnRow[] =>
  attacksOf(sheet).map((attack, index): TurnRow => {
    const { id, view, weapon, toHit, damage, ammunition, mastery, held } = usualGrip(attack, sheet);
    const count = countsOf(sheet).get(likenessOf(attack.view)) ?? 0;
    const isFeeble = weapon.natural && weapon.category !== 'creature' && damage.sides <= 1;
    return {
      key: `attack:${id}`,
      name: view.name + (count > 1 ? ` ×${figure(count)}` : ''),
      icon: view.icon,
      badge: view.badge,
      kind: 'weapon',
      gist: gistOf(
        hitText({ ...attack, damage }, sheet),
        weapon.range && `${weapon.range} ft`,
        ammunition && `${figure(ammunition.count)} left`,
        mastery?.name,
      ),
      takes: 'action',
      buttons: [{ verb: 'Attack with', toHit: toHit.value, plan: weaponPlan(id) }],
      isBlocked: ammunition?.count === 0 || barredFrom(sheet, 'actions') !== undefined,
      rank: held || (weapon.natural && !isFeeble) ? 0 : isFeeble ? 8 : 0.4 + 0.5 * index,
      about: attack,
    };
  });
