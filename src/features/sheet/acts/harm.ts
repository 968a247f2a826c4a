import { activitiesOf, harmOf, incomingRoll, type ActivityLine, type Hit, type Move, type Sheet } from '@/engine';
import type { Plan, Script } from './plan';
import { rollParts, answerMoves, type Rolled, type Said } from './rolling';
import { figureRolls } from './starting';
import { concentrationPlan } from './tests';

/** The key of the roll that lessens a hit. */
export const INCOMING = 'incoming';

/** Damage as it stands on the pad. */
export interface Incoming {
  hit: Hit;
  said: Said;
  /** The dice of a reaction that lessens it. */
  faceOf: (key: string, sides: number) => number | undefined;
}

/** What is left of a hit after the reactions that the player chose. */
export const lessened = ({ hit, said, faceOf }: Incoming, sheet: Sheet): Rolled =>
  rollParts([{ key: INCOMING, rollable: incomingRoll(sheet, hit) }], { [INCOMING]: said }, faceOf)[0] as Rolled;

/** What could keep a character standing whom a hit would drop. */
export const lastStands = (sheet: Sheet): ActivityLine[] =>
  activitiesOf(sheet).filter(({ activity, blocked }) => activity.when === 'zero-hp' && !blocked);

function standMoves({ source, activity, scope }: ActivityLine, sheet: Sheet, { faceOf }: Incoming): [Move, number] {
  const [kept] = rollParts(figureRolls(sheet, source, activity, scope), {}, faceOf);
  return [{ type: 'use', key: source.key, activity: activity.id }, kept?.result.total ?? 1];
}

/** Taking a hit, which leads on to the save to keep concentrating. */
export const damagePlan =
  (incoming: Incoming, stand?: ActivityLine): Plan =>
  (sheet): Script => {
    const rolled = lessened(incoming, sheet);
    const hit = { ...incoming.hit, amount: rolled.result.total };
    const [using, survives] = stand ? standMoves(stand, sheet, incoming) : [];
    const dc = harmOf(sheet, hit, survives).concentrationDc;
    const taking: Move[] = hit.amount > 0 ? [{ type: 'damage', ...hit, survives }] : [];
    return {
      title: 'Damage',
      risksConcentration: true,
      moves: () => [...answerMoves([rolled], true), ...(using ? [using] : []), ...taking],
      verdict: () => (hit.amount > 0 ? undefined : 'No damage is left.'),
      next: dc === undefined ? [] : [{ label: `Roll the DC ${dc} save`, plan: concentrationPlan(dc) }],
    };
  };
