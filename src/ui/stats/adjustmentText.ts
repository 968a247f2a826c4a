import { attacksOf, figure, memo, signed, statName, type Adjustment, type Sheet } from '@/engine';

const weaponNames = memo((sheet: Sheet) => new Map(attacksOf(sheet).map(({ id, view }) => [id, view.name])));

/** `Attack bonus (Longsword) +1 · A blessing`. */
export function adjustmentText({ stat, subject, add, set, note }: Adjustment, sheet: Sheet): string {
  const owner =
    subject === undefined ? undefined : (weaponNames(sheet).get(subject) ?? sheet.rulebook.powers.get(subject)?.name);
  const change = set === undefined ? signed(add ?? 0) : `set to ${figure(set)}`;
  return [statName(stat, sheet.rulebook), owner && `(${owner})`, change, note && `· ${note}`].filter(Boolean).join(' ');
}
