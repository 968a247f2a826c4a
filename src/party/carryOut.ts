import { Refused } from '@/engine';
import { addMember, removeMember, rename, setRules } from './company';
import { endFight, endTurn, enter, harmFoe, leaveFight, setInitiative } from './fight';
import { give, inStash, rollLoot, splitCoins } from './goods';
import type { Denial, Handler, Request, Requests } from './request';
import type { Done, Means, Table } from './table';

// prettier-ignore
const HANDLERS: { [K in keyof Requests]: Handler<K> } = {
  give, splitCoins, rollLoot, inStash,
  rename, addMember, removeMember, setRules,
  enter, setInitiative, harmFoe, leaveFight, endTurn, endFight,
};

/** What came of a request. */
export type Verdict = ({ ok: true } & Done) | ({ ok: false } & Denial);

/** Carries out a request, or says why not. It is pure, so a device can preview what a host will do. */
export function carryOut(table: Table, request: Request, means: Means): Verdict {
  try {
    const outcome = (HANDLERS[request.type] as Handler<keyof Requests>)(table, request, means);
    return 'party' in outcome ? { ok: true, ...outcome } : { ok: false, ...outcome };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, message: error.message };
    throw error;
  }
}

/** Whether a request makes a line in the log, which every player reads. A foe's hit points are not for them. */
export const isLogged = (request: Request): boolean =>
  request.type === 'inStash'
    ? request.move.type === 'addItem' || request.move.type === 'discard'
    : ['give', 'splitCoins', 'rollLoot', 'enter', 'addMember', 'removeMember'].includes(request.type);
