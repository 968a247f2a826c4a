import { LIMITS, readRoll, type Weapon } from '@/engine';
import { coinsIn, partOf, type TheirItem } from '../dossier';
import { within } from '../loose';
import { asName, type Form } from './Form';

/** The weapon in a row of attacks, for when it is not one that we know. */
function weaponIn(form: Form, number: string): Weapon | undefined {
  const [, damage = '', type] =
    /^(\d+d\d+)\S* ([a-z]{1,20})/.exec(form.text(`Wpn${number} Damage`).toLowerCase()) ?? [];
  const notes = form.text(`Wpn Notes ${number}`).toLowerCase();
  if (!type || !readRoll(damage)) return undefined;
  return {
    category: notes.includes('martial') ? 'martial' : 'simple',
    reach: notes.includes('ammunition') ? 'ranged' : 'melee',
    damage,
    damageType: type,
    properties: ['finesse', 'heavy', 'light', 'reach', 'thrown', 'two-handed'].filter((one) => notes.includes(one)),
  };
}

/** The gear and coins. The sheet does not say what is in use, so all of it is offered to wear and hold. */
export function gearOn(form: Form): TheirItem[] {
  const attacks = new Map(
    form.rows('Wpn Name').map(({ value, number }) => [asName(value), weaponIn(form, number || '1')]),
  );
  const attuned = new Set(form.rows('Attuned Name').map(({ value }) => asName(value)));
  const listed = form.rows('Eq Name').map(({ value, number, page }) => {
    const quantity = within(form.number(`Eq Qty${number}`, page) ?? 1, 0, LIMITS.quantity);
    const pounds = form.number(`Eq Weight${number}`, page);
    const weight = pounds && quantity > 0 ? Math.min(LIMITS.pounds, Math.abs(pounds) / quantity) : undefined;
    return { name: asName(value), quantity, weight };
  });
  const unlisted = [...attuned].filter((name) => !listed.some((one) => one.name === name));
  const items = [...listed, ...unlisted.map((name) => ({ name, quantity: 1 }))].map(
    ({ name, ...amounts }, at): TheirItem => {
      const isAttuned = attuned.delete(name);
      const plus = Number(/\+(\d)\b/.exec(name)?.[1]) || undefined;
      const id = `item-${at + 1}`;
      return {
        ...partOf(name),
        ...amounts,
        id,
        plus,
        weapon: attacks.get(name),
        isEquipped: true,
        needsAttunement: isAttuned,
        isAttuned,
      };
    },
  );
  const purse = ['pp', 'gp', 'ep', 'sp', 'cp'].map((coin) => [coin, form.number(coin)] as const);
  return [...items, ...coinsIn(Object.fromEntries(purse))];
}
