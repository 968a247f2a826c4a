import type { IncomingMessage, ServerResponse } from 'node:http';
import getRawBody from 'raw-body';
import { figure, Refused } from '@/engine';
import { FileError, parseJson } from '@/files';
import { HOST_LIMITS, UNKNOWN_KEY, type Access, type Reply } from '@/live/protocol';
import { Allowance } from './Allowance';
import { isFull } from './Database';
import { Forbidden, type Host } from './Host';
import { openPost } from './requestSchema';
import { hashOf, isOwnOrigin } from './rights';

/** What is said when nothing more can be stored. */
export const FULL = 'The host has no room left. Whoever runs it can delete a party, or free some disk.';

/** A party in a request lies this much deeper than a character in a file. */
const NESTING = 10;

type Answer = [status: number, reply: Reply];

const refusal = (status: number, message: string): Answer => [status, { ok: false, message }];

function refusalFor(error: unknown): Answer {
  if (error instanceof Refused) return refusal(409, error.message);
  if (error instanceof Forbidden) return refusal(403, error.message);
  if (error instanceof FileError) return refusal(400, error.message);
  if (isFull(error)) return refusal(507, FULL);
  const { status } = error as { status?: number };
  if (status === 413) return refusal(413, `A request can be ${figure(HOST_LIMITS.messageBytes / 1e6)} MB at most.`);
  if (status === 400) return refusal(400, 'The request did not arrive whole.');
  console.error(error);
  return refusal(500, 'The host failed at that, and changed nothing.');
}

/** Answers posted requests. `afterwards` hears of each party whose rights may have changed. */
export function requestListener(
  host: Host,
  afterwards: (party: string) => void,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const allowances = new Map<string, Allowance>();

  function isWithinRate(hash: string): boolean {
    if (!allowances.has(hash)) {
      for (const [other, allowance] of allowances) if (allowance.isOver()) allowances.delete(other);
      allowances.set(hash, new Allowance(HOST_LIMITS.requests));
    }
    return allowances.get(hash)?.take() ?? false;
  }

  async function answer(posted: IncomingMessage): Promise<Answer> {
    if (posted.method !== 'POST') return refusal(405, 'A request is posted.');
    if (!isOwnOrigin(posted.headers)) return refusal(403, 'Only the app that this host serves may use it.');
    const hash = hashOf(posted.headers.authorization?.replace(/^Bearer /, '') ?? '');
    const accessNow = (): Access | undefined => host.database.accessOf(hash);
    if (!accessNow()) return refusal(401, UNKNOWN_KEY);
    const { requests, windowSeconds, messageBytes } = HOST_LIMITS;
    if (!isWithinRate(hash))
      return refusal(429, `One link can make ${requests} requests in ${windowSeconds} seconds. Try again in a moment.`);
    const text = await getRawBody(posted, { limit: messageBytes, encoding: 'utf8' });
    // The key may have been removed while the request was on its way.
    const access = accessNow();
    if (!access) return refusal(401, UNKNOWN_KEY);
    const { id, request } = openPost(parseJson(text, NESTING));
    const reply = host.answer(access, id, request);
    if (access.role !== 'host') afterwards(access.party);
    else if (request.type === 'deleteParty' || request.type === 'renewMaster') afterwards(request.party);
    return [reply.ok ? 200 : 409, reply];
  }

  return async (posted, response) => {
    const [status, reply] = await answer(posted).catch(refusalFor);
    response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(reply));
    posted.resume();
  };
}
