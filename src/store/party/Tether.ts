import { HocuspocusProvider, type HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import * as Y from 'yjs';
import { displayName, figure, hitPointsOf, type Character } from '@/engine';
import { FileError } from '@/files';
import { documentName, HOST_LIMITS } from '@/live/protocol';
import type { App } from '../app';
import { restorePointsOf } from '../storage/restorePoints';
import type { Saving } from '../storage/saving';
import { reconcile, type MemberAt, type Reconciled } from './links';
import { setPresence, usePresence } from './presence';

/** What the tethers of one connection share. */
export interface Line {
  app: App;
  saving: Saving;
  socket: HocuspocusProviderWebsocket;
  key: string;
}

/** Yjs keeps a little for each client that has ever written, so a tab stays one client for as long as it is open. */
const CLIENT_ID = new WeakMap<App, number>();

/** Keeps one member's record and their document on the host in step, for as long as a connection lasts. */
export class Tether {
  private readonly line: Line;
  private readonly at: MemberAt;
  private readonly doc = new Y.Doc();
  private readonly unsubscribe: () => void;
  private provider?: HocuspocusProvider;
  private known?: Pick<Reconciled, 'character' | 'revision'>;
  private waiting?: Promise<void>;
  private isCut = false;
  private isRefused = false;

  constructor(line: Line, at: MemberAt) {
    this.line = line;
    this.at = at;
    if (!CLIENT_ID.has(line.app)) CLIENT_ID.set(line.app, new Y.Doc().clientID);
    this.doc.on('update', (_update, origin) => origin !== this && void this.sync());
    this.unsubscribe = line.app.records.subscribe((state, before) => {
      const id = this.known?.character ?? '';
      const record = state.characters.get(id);
      if (record !== before.characters.get(id) && record?.revision !== this.known?.revision) void this.sync();
    });
    void this.sync();
  }

  /** Brings the record and the document together. Changes that come meanwhile share the next time. */
  sync(): Promise<void> {
    const { app, saving } = this.line;
    return (this.waiting ??= saving
      .save()
      .then(() =>
        saving.work(async (database) => {
          this.waiting = undefined;
          if (this.isCut) return { written: [], character: '' };
          const reconciled = await reconcile(app, database, this.at, this.doc, CLIENT_ID.get(app) as number);
          this.known = reconciled;
          return reconciled;
        }),
      )
      .then((reconciled) => this.took(reconciled))
      .catch((error: unknown) => {
        this.waiting = undefined;
        this.trouble(error instanceof FileError ? error.message : 'This browser cannot store it.');
      }));
  }

  private took({ state, replaced, fault }: Reconciled): void {
    if (this.isCut) return;
    const points = restorePointsOf(this.line.app);
    if (replaced?.isStranger) points.keep(replaced.was, 'import');
    else if (replaced) {
      points.keepIfDue(replaced.was, replaced.is);
      this.tellOfWounds(replaced.was);
    }
    if (state && state.length > HOST_LIMITS.characterBytes)
      return this.trouble(`The host keeps ${figure(HOST_LIMITS.characterBytes / 1e6)} MB of one character at most.`);
    if (!this.isRefused) this.trouble(fault && `What another device sent was not taken in. ${fault}`);
    if (state) Y.applyUpdate(this.doc, state, this);
    this.provider ??= this.connect();
  }

  private connect(): HocuspocusProvider {
    const refused = (reason: string): void => {
      this.isRefused = true;
      this.trouble(reason);
    };
    const provider = new HocuspocusProvider({
      websocketProvider: this.line.socket,
      name: documentName(this.at[0], { member: this.at[1] }),
      document: this.doc,
      token: this.line.key,
      awareness: null,
      onAuthenticationFailed: ({ reason }) => refused(reason),
      // The host closes one document with code 1000. The end of the whole socket is not this member's trouble.
      onClose: ({ event }) => event.code === 1000 && refused(event.reason),
    });
    provider.attach();
    return provider;
  }

  /** A player who is looking at their sheet learns that the numbers moved by another's hand. */
  private tellOfWounds(before: Character): void {
    const { app } = this.line;
    if (app.open.getState().character.id !== before.id) return;
    const [was, is] = [app.sheetOf(before), app.currentSheet()].map((sheet) => hitPointsOf(sheet).current);
    if (was !== is)
      app.notify({
        tone: 'done',
        message: `${displayName(before)}: hit points ${figure(was ?? 0)} → ${figure(is ?? 0)}.`,
        detail: 'Changed from another device.',
      });
  }

  private trouble(reason: string | undefined): void {
    const { app } = this.line;
    const [party, member] = this.at;
    const troubles = usePresence.of(app).getState()[party]?.troubles;
    if (this.isCut || troubles?.[member] === reason) return;
    setPresence(app, party, { troubles: { ...troubles, [member]: reason } });
    const value = app.records.getState().characters.get(this.known?.character ?? '')?.value;
    if (reason && value)
      app.notify({ tone: 'info', message: `${displayName(value)} is not in step with the party.`, detail: reason });
  }

  /** Whether the host has all that this browser has done, or will never take it. */
  isSent(): boolean {
    const isTroubled = usePresence.of(this.line.app).getState()[this.at[0]]?.troubles?.[this.at[1]] !== undefined;
    return isTroubled || (!this.waiting && this.provider?.hasUnsyncedChanges === false);
  }

  /** Stops. The record stays, and the host sends again whatever was not yet stored. */
  cut(): void {
    this.unsubscribe();
    this.provider?.destroy();
    this.isCut = true;
  }
}
