import * as z from 'zod/mini';
import { KEY } from '@/live/protocol';
import type { App } from '../app';
import { noteKey } from '../notes';
import { screenState } from '../screenState';

const key = z.string().check(z.regex(KEY));

const passSchema = z.object({
  key,
  /** The game master has none. */
  seat: z.optional(z.string()),
  /** The host keeps only its hash, so the device that made it is the one that can show it again. */
  invitation: z.optional(key),
});
/** What lets this browser into a party on the host that serves it. */
export type Pass = z.infer<typeof passSchema>;

const keysSchema = z.object({ host: z.optional(key), passes: z.record(z.string(), passSchema) });
type Keys = z.infer<typeof keysSchema>;

/** Keys are notes of this browser and no part of any record, so no export, backup or share link holds one. */
const NOTE = 'keys';

const stored = ({ notes }: App): Keys => ({
  host: undefined,
  ...(z.safeParse(keysSchema, notes.read(NOTE)).data ?? { passes: {} }),
});

/** The host's own key, if its link was opened here, and the pass to each party, by its id. Every tab has the same. */
export const useKeys = screenState<Keys>((app, store) => {
  app.notes.watch(noteKey(NOTE), () => store.setState(stored(app)));
  return stored(app);
});

/** The pass to a party. A party with none is on this device alone. */
export const passTo = (app: App, party: string): Pass | undefined =>
  new Map(Object.entries(useKeys.of(app).getState().passes)).get(party);

/** Keeps or forgets the pass to a party. */
export function setPass(app: App, party: string, pass: Pass | undefined): void {
  const { host, passes } = stored(app);
  app.notes.write(NOTE, { host, passes: { ...passes, [party]: pass } });
}

/** Keeps the key of the host's own link. */
export const setHostKey = (app: App, host: string): void => void app.notes.write(NOTE, { ...stored(app), host });
