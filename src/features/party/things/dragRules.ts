import { describeItem, inventoryOf, stackName, type Destination, type Move } from '@/engine';
import { STASH, type Request } from '@/party';
import type { App } from '@/store/app';
import type { Point } from '@/store/notices';
import { send, tryRequest } from '@/store/party/sending';
import type { DragRules, Verdict } from '@/ui/drag';
import { playOn } from '../members/playing';
import type { Sitting } from '../sitting';

/** An item of a member or of the stash. */
export interface Payload {
  holder: string;
  id: string;
}

/** A member or the stash, or one of their containers. */
export interface Target {
  holder: string;
  place?: Destination;
}

const moveWithin = ({ id }: Payload, { holder, place }: Target): Move => ({
  type: 'moveItem',
  id,
  to: place ?? { place: holder === STASH ? 'stash' : 'carried' },
});

/** The request for a drop. Within one member's own gear there is none, since that is a move on their sheet. */
function requestFor(payload: Payload, target: Target): Request | undefined {
  const { holder: from, id } = payload;
  if (from !== target.holder) return { type: 'give', from, id, to: target.holder, place: target.place };
  return from === STASH ? { type: 'inStash', move: moveWithin(payload, target) } : undefined;
}

function verdictOn(app: App, { table, members }: Sitting, payload: Payload, target: Target): Verdict {
  const request = requestFor(payload, target);
  const taker = members.find(({ id }) => id === target.holder);
  if (request && taker && !taker.sheet) {
    // Only the host has the taker's sheet, and so their refusals.
    const giver = table.characters.get(payload.holder) ?? table.party.stash;
    const owned = inventoryOf(giver).get(payload.id)?.owned;
    const what = owned && stackName(describeItem(owned, app.rulebookOf(giver)));
    return { ok: Boolean(what && taker.card), message: `Give ${what ?? 'it'} to ${taker.name}.` };
  }
  if (request) return tryRequest(app, table, request);
  if (!taker?.sheet) return { ok: false, message: 'That character is no longer in the party.' };
  const { character, rulebook } = taker.sheet;
  const result = app.rules.getState().apply(character, moveWithin(payload, target), rulebook);
  return result.ok ? result : { ok: false, ...result.refusal };
}

/** Moves an item to a target, as a drop does. */
export function moveTo(app: App, { party, known }: Sitting, payload: Payload, target: Target, at?: Point): void {
  const request = requestFor(payload, target);
  if (request) return void send(app, party.id, request, { at });
  const owner = known.filter(({ id }) => id === payload.holder);
  const outcome = playOn(app, party.id, owner, 'Repacking', () => moveWithin(payload, target));
  if (!outcome.ok) app.notify({ tone: 'refused', message: outcome.message, at });
}

/** The party's drags. Each stands for a request or a move that a menu also makes. */
export const dragRules = (app: App, sitting: Sitting): DragRules<Payload, Target> => ({
  allows: (payload, target) => verdictOn(app, sitting, payload, target).ok,
  onEnter: (payload, target) => verdictOn(app, sitting, payload, target),
  onDrop: (payload, target, at) => moveTo(app, sitting, payload, target, at),
});
