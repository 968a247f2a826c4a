import { library } from '@/content/library';
import { derive, displayName, Refused, type Character, type Sheet } from '@/engine';
import { checkCharacter, openParty, type Party, type Saved } from '@/files';
import type { HostRequests, Reply } from '@/live/protocol';
import { carryOut, holderName, isLogged, STASH, withLine, type Request, type Table } from '@/party';
import { realChance } from '@/store/chance';
import { inverse } from '@/store/patches/patch';
import { recordPatch } from '@/store/patches/records';
import { breachesOf, reversed, type Reversal } from '@/store/patches/reversal';
import type { Database } from './Database';
import type { Room } from './Room';

/** A request of the game master or of a seat. */
export interface Asking {
  database: Database;
  room: Room;
  /** The seat that asks, if it is not the game master. */
  seat?: string;
  id: string;
}

/** What undoes a request: a reversal for each holder that it changed. */
interface WayBack {
  message: string;
  isLogged: boolean;
  isUndone?: boolean;
  reversals: [holder: string, Reversal][];
}

const sheetOf = (character: Character): Sheet => derive(character, library(character));

const keyOf = ({ room, seat = 'master' }: Asking, id: string): [string, string, string] => [
  room.state.party.id,
  seat,
  id,
];

function savedAt({ party, characters }: Table, holder: string): Saved | undefined {
  const value = holder === STASH ? party : characters.get(holder);
  return value && { value };
}

function reversalsBetween(before: Table, after: Table): WayBack['reversals'] {
  return [STASH, ...before.characters.keys()].flatMap((holder) => {
    const [was, is] = [savedAt(before, holder), savedAt(after, holder)];
    const patch = was?.value === is?.value ? [] : inverse(recordPatch(was, is));
    return patch.length > 0 ? [[holder, { patch, breaches: breachesOf(was, sheetOf), isHandOver: true }]] : [];
  });
}

/** Each line has a later time than the one before, since a view's lines are put in order by it. */
function logged(party: Party, id: string, text: string, to?: string): Party {
  const at = new Date(Math.max(Date.now(), (Date.parse(party.log.at(-1)?.at ?? '') || 0) + 1)).toISOString();
  return withLine(party, { id, at, text, to });
}

/** Nothing is stored that would not open again. */
function checkChanged(before: Table, after: Table): void {
  if (after.party !== before.party) openParty({ ...after.party, stash: { ...after.party.stash, packs: undefined } });
  for (const [member, character] of after.characters)
    if (character !== before.characters.get(member)) checkCharacter({ ...character, packs: undefined }, () => member);
}

/** The reply that a request got, if it has been carried out before. */
export function earlierReply(asking: Asking): Reply | undefined {
  const receipt = asking.database.receipt(...keyOf(asking, asking.id));
  return receipt && (JSON.parse(receipt.reply) as Reply);
}

/** Carries out one of the party's own requests with the engine, and stores all that it changes in one transaction. */
export function play(asking: Asking, request: Request): Reply {
  const { database, room, seat, id } = asking;
  const before = room.table();
  const verdict = carryOut(before, request, { library, newId: realChance.newId });
  if (!verdict.ok) {
    // A remedy names one of the taker's bags, which is not for another seat to know.
    const own = room.state.seats.find((one) => one.id === seat)?.members;
    const isPrivate = own && request.type === 'give' && ![STASH, ...own].includes(request.to);
    return isPrivate ? { ok: false, message: verdict.message } : verdict;
  }
  checkChanged(before, verdict);
  const joins = request.type === 'addMember' ? request.member : undefined;
  const leaves = request.type === 'removeMember' ? request.member : undefined;
  // A member's sheet follows the request that adds them, so the host does not know their name yet.
  const player = room.state.seats.find((one) => one.id === seat) ?? { name: 'The game master' };
  const message = joins ? `${displayName(player)} brought a character.` : verdict.message;
  const seats = room.state.seats.map((one) => ({
    ...one,
    members: [...one.members.filter((member) => member !== leaves), ...(joins && one.id === seat ? [joins] : [])],
  }));
  const canUndo = !(joins ?? leaves);
  const wayBack: WayBack = {
    message,
    isLogged: isLogged(request) && !(joins && !seat),
    reversals: reversalsBetween(before, verdict),
  };
  const reply: Reply = { ok: true, message, canUndo };
  const to = request.type === 'give' ? request.to : undefined;
  const party = wayBack.isLogged ? logged(verdict.party, `${seat ?? 'master'} ${id}`, message, to) : verdict.party;
  room.commit({ ...room.state, party, seats }, verdict.characters, () =>
    database.addReceipt(keyOf(asking, id), {
      reply: JSON.stringify(reply),
      wayBack: canUndo ? JSON.stringify(wayBack) : undefined,
    }),
  );
  return reply;
}

/** Takes back one of the sender's own requests, if all that it changed still allows. */
export function undo(asking: Asking, { request }: HostRequests['undo']): Reply {
  const { database, room, seat, id } = asking;
  const stored = database.receipt(...keyOf(asking, request))?.wayBack;
  if (!stored) throw new Refused('too-late', 'The host no longer has the way back from that.');
  const wayBack = JSON.parse(stored) as WayBack;
  const before = room.table();
  const after = { party: before.party, characters: new Map(before.characters) };
  for (const [holder, reversal] of wayBack.reversals) {
    const back = reversed(savedAt(before, holder), reversal, sheetOf);
    if (typeof back === 'string') throw new Refused('changed-since', back);
    if (holder === STASH) after.party = back.saved?.value as Party;
    else after.characters.set(holder, back.saved?.value as Character);
  }
  checkChanged(before, after);
  const again: WayBack = { ...wayBack, isUndone: !wayBack.isUndone, reversals: reversalsBetween(before, after) };
  const line = `${wayBack.isUndone ? 'Redone' : 'Undone'}: ${wayBack.message}`;
  const party = wayBack.isLogged ? logged(after.party, `${seat ?? 'master'} ${id}`, line) : after.party;
  const reply: Reply = { ok: true, canUndo: true };
  room.commit({ ...room.state, party }, after.characters, () => {
    database.dropWayBack(...keyOf(asking, request));
    database.addReceipt(keyOf(asking, id), { reply: JSON.stringify(reply), wayBack: JSON.stringify(again) });
  });
  return reply;
}

/** Puts a member's roll in the log, under their name. */
export function tell({ room }: Asking, { member, line, text }: HostRequests['tell']): Reply {
  const told = `${holderName(room.table(), member)}: ${text}`;
  room.note(logged(room.state.party, `${member} ${line}`, told));
  return { ok: true };
}
