import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { DEFAULT_RULESET } from '@/engine';
import { documentName, SOCKET_PATH, type Cards, type View } from '@/live/protocol';
import { viewIn } from '@/live/view';
import type { App } from '../app';
import { isEqual } from '../patches/diff';
import type { Saving } from '../storage/saving';
import type { Pass } from './keys';
import { mirror, unlink } from './links';
import { addressOf } from './post';
import { setPresence, usePresence } from './presence';
import { Tether, type Line } from './Tether';

/** A link that carries nothing for twice this long counts as dead. */
const HEARTBEAT_MS = 8000;
const RETRY = { delay: 1000, minDelay: 500, maxDelay: 4000 };
/** A phone that wakes is offline for a moment, which is not worth a word. */
const WORRY_AFTER_MS = 10_000;
/** The host's codes for a device that it will not have, and for one that must wait. */
const [UNKNOWN_KEY, TOO_FAST] = [4401, 4429];

/**
 * This tab's stay in one hosted party. Each connection starts with new documents, since the host makes its views afresh.
 * While there is none, edits simply lie in the records.
 */
export class Visit {
  readonly pass: Pass;
  private readonly app: App;
  private readonly saving: Saving;
  private readonly party: string;
  private readonly tethers = new Map<string, Tether>();
  private line?: Line;
  private provider?: HocuspocusProvider;
  private timer?: ReturnType<typeof setTimeout>;
  private worry?: ReturnType<typeof setTimeout>;

  constructor(app: App, saving: Saving, party: string, pass: Pass) {
    this.app = app;
    this.saving = saving;
    this.party = party;
    this.pass = pass;
    setPresence(app, party, { status: 'connecting', reason: undefined });
    this.connect();
  }

  private connect(): void {
    const { app, saving, party, pass } = this;
    const url = addressOf(app, SOCKET_PATH).href.replace(/^http/, 'ws');
    const socket = new HocuspocusProviderWebsocket({
      url,
      ...RETRY,
      autoConnect: true,
      messageReconnectTimeout: 2.5 * HEARTBEAT_MS,
      WebSocketPolyfill: app.browser.WebSocket,
    });
    const line = (this.line = { app, saving, socket, key: pass.key });
    let wasOpen = false;
    socket.on('open', () => (wasOpen = true));
    socket.on('disconnect', ({ event }: { event: { code: number; reason: string } }) => {
      if (event.code === UNKNOWN_KEY) return this.refused(event.reason);
      setPresence(app, party, { status: 'offline', reason: event.code === TOO_FAST ? event.reason : undefined });
      // Until it has been open, the socket tries again by itself.
      if (!wasOpen) return;
      this.again(event.code === TOO_FAST ? RETRY.maxDelay : RETRY.delay);
      this.worry = setTimeout(() => this.tellOffline(), WORRY_AFTER_MS);
    });
    const provider = (this.provider = new HocuspocusProvider({
      websocketProvider: socket,
      name: documentName(party, { view: pass.seat === undefined ? 'master' : 'seat' }),
      token: pass.key,
      awareness: null,
      forceSyncInterval: HEARTBEAT_MS,
      onAuthenticationFailed: ({ reason }) => this.refused(reason),
      onStateless: ({ payload }) => this.takeCards(JSON.parse(payload) as Cards),
      // The host has closed the view alone. Asking again brings its reason, or the view.
      onClose: ({ event }) => event.code === 1000 && this.again(0),
    }));
    provider.document.on('update', () => this.follow(line, viewIn(provider.document)));
    provider.attach();
  }

  private again(delay: number): void {
    this.end();
    this.timer = setTimeout(() => this.connect(), delay);
  }

  /** Only the party's screen shows the connection, and a player is mostly on their sheet. */
  private tellOffline(): void {
    const { app, party } = this;
    const { status, view } = usePresence.of(app).getState()[party] ?? {};
    if (status !== 'offline' || !view || app.notices.getState().notice) return;
    const message = `${view.party.name} is offline.`;
    app.notify({ tone: 'done', message, detail: 'Your sheet still works, and catches up later.' });
  }

  private refused(reason: string): void {
    this.end();
    setPresence(this.app, this.party, { status: 'refused', reason });
  }

  private takeCards(news: Cards): void {
    const { app, party } = this;
    setPresence(app, party, { cards: { ...usePresence.of(app).getState()[party]?.cards, ...news } });
  }

  private follow(line: Line, view: View | undefined): void {
    if (!view) return;
    const { app, saving, party, pass, tethers } = this;
    const before = usePresence.of(app).getState()[party];
    const all = view.party.members.map(({ id }) => id);
    const own = pass.seat === undefined ? all : (view.seats.find(({ id }) => id === pass.seat)?.members ?? []);
    for (const [member, tether] of tethers) {
      if (own.includes(member)) continue;
      tether.cut();
      tethers.delete(member);
    }
    for (const member of own) if (!tethers.has(member)) tethers.set(member, new Tether(line, [party, member]));
    if (view.party.stash.ruleset !== DEFAULT_RULESET) app.loadRulesets().catch(() => undefined);

    const troubles = Object.fromEntries(
      own.map((member) => [member, before?.status === 'live' ? before.troubles?.[member] : undefined]),
    );
    setPresence(app, party, { status: 'live', reason: undefined, view, troubles });
    if (before?.status === 'live' && isEqual(before.view?.party, view.party)) return;
    const gone = before?.view?.party.members.flatMap(({ id }) => (all.includes(id) ? [] : id)) ?? [];
    saving
      .work(async (database) => {
        if (gone.length > 0) await unlink(database, party, gone);
        return this.line === line ? mirror(app, database, view.party) : { written: [] };
      })
      .catch(() => setPresence(app, party, { reason: 'This browser cannot store the party, so it may be behind.' }));
    const last = view.party.log.at(-1);
    const isNews = before?.view && last && last.id !== before.view.party.log.at(-1)?.id;
    if (isNews && pass.seat !== undefined && own.includes(last.to ?? '') && !last.id.startsWith(pass.seat))
      app.notify({ tone: 'done', message: last.text });
  }

  /** Whether the host has all that this browser has done to the members. */
  isSent(): boolean {
    return [...this.tethers.values()].every((tether) => tether.isSent());
  }

  /** Sends what has been done to the members so far. */
  async flush(): Promise<void> {
    await Promise.all([...this.tethers.values()].map((tether) => tether.sync()));
  }

  /** Hangs up. */
  end(): void {
    clearTimeout(this.timer);
    clearTimeout(this.worry);
    for (const tether of this.tethers.values()) tether.cut();
    this.tethers.clear();
    this.provider?.destroy();
    this.line?.socket.destroy();
    this.provider = this.line = undefined;
  }
}
