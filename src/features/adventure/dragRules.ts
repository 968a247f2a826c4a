import type { App } from '@/store/app';
import type { DragRules, Verdict } from '@/ui/drag';
import {
  act,
  exitsOf,
  HAULING_STEPS,
  hereOf,
  stateOf,
  withinReach,
  type Action,
  type Game,
  type Room,
  type Spot,
} from './rules';
import { perform } from './playing';
import { actionsToward, walkTo } from './walk';

/** What can be picked up: a thing, or the present player's token. */
export type Payload = { thing: string } | 'token';

/** Where it can be dropped. */
export type Target = { spot: Spot } | { seat: number } | { room: Room };

function actionFor(game: Game, thing: string, target: Target): Action | undefined {
  if ('spot' in target) return { type: 'move', thing, to: target.spot };
  if ('seat' in target) {
    if (target.seat !== game.turn) return { type: 'give', thing, seat: target.seat };
    return { type: 'move', thing, to: { place: 'auto' } };
  }
  if (target.room === hereOf(game)) return { type: 'move', thing, to: { place: 'floor' } };
  const exit = exitsOf(game.world, hereOf(game)).find(({ to }) => to === target.room);
  return exit && withinReach(game, thing)?.place === 'stash'
    ? { type: 'go', side: exit.side, hauling: thing }
    : undefined;
}

/** What a drop would do. It never gives away a roll, or what lies behind a door. */
function verdictOn(game: Game, payload: Payload, target: Target): Verdict {
  const room = 'room' in target && target.room !== hereOf(game) ? target.room : undefined;
  const action = payload === 'token' ? room && actionsToward(game, room)?.[0] : actionFor(game, payload.thing, target);
  if (!action) {
    const message =
      payload === 'token' ? 'A token goes to another room, by way of open doors.' : 'That is out of reach.';
    return { ok: false, message };
  }
  const outcome = act(game, action);
  if (!outcome.ok) return { ok: false, message: outcome.reason };
  if (!room) return { ok: true, message: outcome.news[0]?.text ?? '' };
  const name = stateOf(game, room.id).known ? room.name : 'the unexplored room';
  return {
    ok: true,
    message: payload === 'token' ? `Head for ${name}.` : `Haul it to ${name}, for ${HAULING_STEPS} steps.`,
  };
}

/** The adventure's drags, each of which stands for one of its actions. */
export const dragRules = (app: App, game: Game): DragRules<Payload, Target> => ({
  allows: (payload, target) => verdictOn(game, payload, target).ok,
  onEnter: (payload, target) => verdictOn(game, payload, target),
  onDrop(payload, target, at) {
    const action = payload === 'token' ? undefined : actionFor(game, payload.thing, target);
    if (action) perform(app, action, at);
    else if (payload === 'token' && 'room' in target) walkTo(app, game, target.room, at);
    else app.notify({ tone: 'refused', message: verdictOn(game, payload, target).message, at });
  },
});
