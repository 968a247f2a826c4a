// The acts that are one roll: a check, a save, a hit die or loose dice.
import {
  activitiesOf,
  concentrationRoll,
  deathSaveRoll,
  heldSpell,
  hitDieRoll,
  statOf,
  statRoll,
  toolChecksOf,
  writtenReminders,
  type Rollable,
  type RollResult,
  type Sheet,
} from '@/engine';
import { reminderText } from '../reminders';
import { ONLY, type Next, type Plan, type Results } from './plan';
import { activityKey, activityPlan } from './using';

const offeredOnInitiative = (sheet: Sheet): Next[] =>
  activitiesOf(sheet)
    .filter(({ activity, blocked }) => activity.when === 'initiative' && !blocked)
    .map((line) => ({ label: line.name, plan: activityPlan(activityKey(line)) }));

/** A d20 test of a stat. */
export const statPlan =
  (id: string): Plan =>
  (sheet) => ({
    title: statOf(sheet, id).name,
    rolls: [{ key: ONLY, rollable: statRoll(sheet, statOf(sheet, id)), stat: { stat: statOf(sheet, id) } }],
    notes: writtenReminders(sheet, id).map(reminderText),
    next: id === 'initiative' ? offeredOnInitiative(sheet) : [],
  });

/** A check with a tool. */
export const toolPlan =
  (id: string): Plan =>
  (sheet) => {
    const { check, stat } = toolChecksOf(sheet).find(({ tool }) => tool.id === id) ?? {};
    return (
      check && {
        title: check.name,
        rolls: [{ key: ONLY, rollable: statRoll(sheet, check, check.name, stat), stat: { stat: check, find: stat } }],
      }
    );
  };

/** Dice that change nothing. */
export const dicePlan =
  (rollable: Rollable): Plan =>
  () => ({ title: rollable.name, rolls: [{ key: ONLY, rollable }] });

const only = (results: Results): RollResult => results.get(ONLY) as RollResult;

/** The save to keep concentrating. A failure ends the spell. */
export const concentrationPlan =
  (dc: number): Plan =>
  (sheet) => {
    const isKept = ({ total, verdict }: RollResult): boolean => verdict !== 'fail' && total >= dc;
    const held = heldSpell(sheet)?.name ?? 'The spell';
    return {
      title: 'Concentration',
      aside: `DC ${dc}`,
      risksConcentration: true,
      rolls: [{ key: ONLY, rollable: concentrationRoll(sheet), isAwaited: true }],
      verdict: (results) => (results.has(ONLY) ? `${held} ${isKept(only(results)) ? 'holds' : 'ends'}.` : undefined),
      moves: (results) => (isKept(only(results)) ? [] : [{ type: 'concentrate', power: null }]),
    };
  };

/** A death save, which counts itself. */
export const deathSavePlan: Plan = (sheet) => ({
  title: 'Death save',
  rolls: [{ key: ONLY, rollable: deathSaveRoll(sheet), isAwaited: true }],
  notes: writtenReminders(sheet, 'save.death').map(reminderText),
  moves: (results) => [{ type: 'rollDeathSave', roll: only(results).natural ?? 1, total: only(results).total }],
});

/** One hit die, spent to heal. */
export const hitDiePlan =
  (sides: number): Plan =>
  (sheet) => ({
    title: `Hit die (d${sides})`,
    rolls: [{ key: ONLY, label: 'Healing', rollable: hitDieRoll(sheet, sides), isAwaited: true }],
    moves: (results) => {
      const face = only(results).handfuls[0]?.dice.find(({ isDropped }) => !isDropped)?.face;
      return [{ type: 'spendHitDie', sides, roll: face ?? sides }];
    },
  });
