import { createHash } from 'node:crypto';
import { documentName, type Access, type HostRequest } from '@/live/protocol';
import { STASH } from '@/party';
import type { RoomState } from './Room';

/** A key as it is stored. It is random, so it needs no salt and no slow hash. */
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/** Whether a request comes from the app that this host serves. A program that is no browser sends no `Origin`. */
export const isOwnOrigin = ({ origin, host }: { origin?: string; host?: string }): boolean =>
  origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());

/** The members whose sheets the holder of a key may see and change. */
function membersFor(access: Access, { party, seats }: RoomState): string[] {
  if (access.role === 'seat') return seats.find(({ id }) => id === access.seat)?.members ?? [];
  return access.role === 'master' ? party.members.map(({ id }) => id) : [];
}

/** A document that somebody may open. A view is only for reading. */
export type Opened = { member: string } | { view: 'master' | 'seat' };

/** Which document of their own party a name stands for, if the holder of a key may open it. */
export function openedBy(access: Access, state: RoomState, name: string): Opened | undefined {
  if (access.role !== 'master' && access.role !== 'seat') return undefined;
  const allowed: Opened[] = [{ view: access.role }, ...membersFor(access, state).map((member) => ({ member }))];
  return allowed.find((part) => documentName(access.party, part) === name);
}

const FOR_HOSTS: HostRequest['type'][] = ['createParty', 'deleteParty', 'renewMaster'];

function seatMay(seat: string, own: string[], request: HostRequest): boolean {
  switch (request.type) {
    case 'give':
      // Naming a place would tell them of another's bags, and could fill another's hands.
      return (
        [STASH, ...own].includes(request.from) && (request.place === undefined || [STASH, ...own].includes(request.to))
      );
    case 'removeMember':
    case 'tell':
      return own.includes(request.member);
    case 'addMember':
      // Under an id that was once another's, a device that has been offline would send them that sheet.
      return request.member.startsWith(`${seat}-`);
    case 'removeSeat':
      return request.seat === seat;
    default:
      return ['inStash', 'splitCoins', 'undo'].includes(request.type);
  }
}

/** Whether the holder of a key may ask for something. Only the host's own key is without a party. */
export function maySend(access: Access, state: RoomState | undefined, request: HostRequest): boolean {
  if (request.type === 'greet') return true;
  if (access.role === 'host' || !state) return access.role === 'host' && FOR_HOSTS.includes(request.type);
  if (access.role === 'seat') return seatMay(access.seat, membersFor(access, state), request);
  return access.role === 'invited' ? request.type === 'takeSeat' : ![...FOR_HOSTS, 'takeSeat'].includes(request.type);
}
