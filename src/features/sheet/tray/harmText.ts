import { allOf, figure, heldSpell, hitPointsOf, type Harm, type Hit, type Sheet } from '@/engine';

const pointsText = (current: number, temporary: number): string =>
  figure(current) + (temporary > 0 ? ` + ${figure(temporary)}` : '');

/** What follows from a hit, to be read before it is taken. */
export function harmText(sheet: Sheet, hit: Hit, harm: Harm): string {
  const { taken, causes, failures, kills, concentrationDc } = harm;
  const was = hitPointsOf(sheet);
  const held = heldSpell(sheet)?.name;
  const change = `${pointsText(was.current, was.temporary)} → ${pointsText(harm.current, harm.temporary)}.`;
  const drops = was.current > 0 && harm.current === 0;
  return [
    taken !== hit.amount && causes.length > 0 && `${allOf(causes)}: ${figure(hit.amount)} becomes ${figure(taken)}.`,
    taken > 0 && was.current > 0 && `Hit points: ${change}`,
    kills && 'It is enough to kill you outright.',
    !kills && drops && `You fall${held ? `, and ${held} ends` : ''}.`,
    !kills && failures > 0 && `You fail ${failures === 1 ? 'a death save' : `${failures} death saves`}.`,
    concentrationDc !== undefined && `Then a DC ${concentrationDc} save keeps ${held ?? 'your concentration'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
