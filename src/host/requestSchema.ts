import * as z from 'zod/mini';
import { destinationSchema, LIMITS, moveSchema } from '@/engine';
import { openPack, openParty, PARTY_LIMITS, parseWith } from '@/files';
import { KEY, type HostRequest } from '@/live/protocol';

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const text = z.string().check(z.maxLength(LIMITS.line));
const key = z.string().check(z.regex(KEY));
const typed = z.union([z.number(), text]);
const entrant = z.union([
  z.object({ member: id, initiative: typed }),
  z.object({ name: text, initiative: typed, armorClass: z.optional(typed), maxHp: z.optional(typed) }),
]);

const FIELDS: Record<HostRequest['type'], z.core.$ZodShape> = {
  give: { from: id, to: id, id: text, quantity: z.optional(typed), place: z.optional(destinationSchema) },
  splitCoins: { members: z.array(id).check(z.maxLength(PARTY_LIMITS.members)) },
  rollLoot: { level: typed, seed: z.int() },
  inStash: { move: moveSchema },
  rename: { name: text },
  addMember: { member: id },
  removeMember: { member: id },
  setRules: { ruleset: z.optional(text), packs: z.array(z.unknown()).check(z.maxLength(LIMITS.packs)) },
  enter: { entrants: z.array(entrant).check(z.maxLength(PARTY_LIMITS.combatants)) },
  setInitiative: { id: text, initiative: typed },
  harmFoe: { id: text, amount: typed, heals: z.optional(z.boolean()) },
  leaveFight: { id: text },
  endTurn: { turn: z.optional(text) },
  endFight: {},
  greet: {},
  createParty: { party: z.unknown(), key },
  deleteParty: { party: id },
  renewMaster: { party: id, key },
  renewInvitation: { key },
  takeSeat: { name: text, key },
  renewSeat: { seat: id, key },
  removeSeat: { seat: id },
  assign: { member: id, seat: z.optional(id) },
  tell: { member: id, line: id, text: z.string() },
  undo: { request: id },
};

const kinds = Object.entries(FIELDS).map(([type, fields]) => z.object({ ...fields, type: z.literal(type) }));

const postSchema = z.object({ id, request: z.discriminatedUnion('type', kinds as [(typeof kinds)[number]]) });

/** A posted request with its id. Its party or packs are opened as a file's are, and a `FileError` names any fault. */
export function openPost(value: unknown): { id: string; request: HostRequest } {
  const post = parseWith(postSchema, value, 'In the request, ');
  const request = post.request as HostRequest;
  if (request.type === 'createParty') request.party = openParty(request.party);
  if (request.type === 'setRules') request.packs = request.packs.map(openPack);
  // Which record of a roster a member is, each device knows for itself.
  if (request.type === 'addMember') request.character = request.member;
  return { id: post.id, request };
}
