import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import type { Character } from '@/engine';
import { changesBetween, characterIn, writeChanges } from '@/live/document';
import { documentName, newKey, REQUEST_PATH, SOCKET_PATH, type Cards } from '@/live/protocol';
import { viewIn } from '@/live/view';

let requests = 0;

/** Waits until something is so. */
export async function until(test: () => unknown, what = String(test)) {
  for (const end = Date.now() + 30_000; !(await test()); await new Promise((resolve) => setTimeout(resolve, 5)))
    if (Date.now() > end) throw new Error(`It never came true: ${what}`);
}

/** Somebody who talks to a host with a key, and without the app. */
export function visitor(address: string, key: string, headers: Record<string, string> = {}) {
  let socket: HocuspocusProviderWebsocket | undefined;
  const providers: HocuspocusProvider[] = [];
  const closings: { code: number; reason: string }[] = [];
  async function post(request: object, id = `request${++requests}`) {
    const response = await fetch(address + REQUEST_PATH, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}`, ...headers },
      body: JSON.stringify({ id, request }),
    });
    return { id, status: response.status, ...(await response.json()) };
  }
  /** Asks for a document, and waits until it has arrived or has been refused. `hear` gets the cards in place of `cards`. */
  async function open(name: string, document = new Y.Doc(), hear?: () => void) {
    socket ??= new HocuspocusProviderWebsocket({
      url: (address + SOCKET_PATH).replace('http', 'ws'),
      messageReconnectTimeout: 600_000,
      delay: 600_000,
      maxDelay: 600_000,
      WebSocketPolyfill: class extends WebSocket {
        constructor(url: string) {
          super(url, { headers });
          this.on('error', () => undefined);
        }
      },
      onDisconnect: ({ event: { code, reason } }) => void closings.push({ code, reason }),
    });
    const opened = { document, cards: {} as Cards, refusal: undefined as string | undefined };
    const provider = new HocuspocusProvider({
      websocketProvider: socket,
      name,
      document,
      token: key,
      awareness: null,
      onAuthenticationFailed: ({ reason }) => (opened.refusal = reason),
      onStateless: hear ?? (({ payload }) => Object.assign(opened.cards, JSON.parse(payload))),
      onClose: ({ event }) => (opened.refusal ??= event.reason || 'closed'),
    });
    providers.push(provider);
    provider.attach();
    const isSent = () => provider.synced && !provider.hasUnsyncedChanges;
    await until(() => opened.refusal ?? isSent());
    return Object.assign(opened, {
      provider,
      view: () => viewIn(document),
      character: () => characterIn(document, 'read'),
      /** Writes a new state of the character, and waits until the host has acknowledged or refused it. */
      async write(next: Character) {
        writeChanges(document, `w${document.clientID}`, changesBetween(characterIn(document, 'read'), next));
        await until(() => opened.refusal ?? isSent());
      },
    });
  }
  function leave() {
    for (const provider of providers.splice(0)) provider.destroy();
    socket?.destroy();
    socket = undefined;
  }
  return { key, post, open, leave, closings, socket: () => socket?.webSocket };
}

export type Visitor = ReturnType<typeof visitor>;

/** Starts a party on a host, and seats a player for each character. `visit` makes each visitor. */
export async function seated(visit: (key: string) => Visitor, hostKey: string, party: object, characters: Character[]) {
  const [master, invited] = [visit(newKey()), visit(newKey())];
  const { access } = await visit(hostKey).post({ type: 'createParty', party, key: master.key });
  await master.post({ type: 'renewInvitation', key: invited.key });
  const players = [];
  for (const character of characters) {
    const player = visit(newKey());
    const { seat } = (await invited.post({ type: 'takeSeat', name: `${character.name}’s player`, key: player.key }))
      .access;
    const member = `${seat}-${character.id}`;
    await player.post({ type: 'addMember', member });
    const name = documentName(access.party, { member });
    const sheet = await player.open(name);
    await sheet.write(character);
    players.push({ ...player, seat, member, name, sheet });
  }
  const viewName = (view: 'master' | 'seat') => documentName(access.party, { view });
  return { id: access.party as string, master, invited, players, viewName };
}
