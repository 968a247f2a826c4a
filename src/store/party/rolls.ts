import { displayName } from '@/engine';
import { withLine } from '@/party/table';
import type { App } from '../app';
import { updateOf } from '../records';
import { passTo } from './keys';
import { post } from './post';
import { usePresence } from './presence';
import { partiesOf } from './tables';

/** Puts a character's roll in the log of each of their parties. The same `line` again corrects it. Offline, it stays on their own sheet. */
export function tellParties(app: App, character: string, line: string, text: string): void {
  const state = app.records.getState();
  const name = displayName(state.characters.get(character)?.value ?? { name: '' });
  for (const party of partiesOf(state)) {
    const member = party.members.find((one) => one.character === character)?.id;
    const pass = passTo(app, party.id);
    if (member === undefined) continue;
    if (!pass)
      app.put([updateOf(withLine(party, { id: line, at: app.now().toISOString(), text: `${name}: ${text}` }))]);
    else if (usePresence.of(app).getState()[party.id]?.status === 'live')
      void post(app, pass.key, { type: 'tell', member, line, text });
  }
}
