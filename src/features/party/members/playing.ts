import { allOf, type Move, type Sheet } from '@/engine';
import type { App } from '@/store/app';
import { topicOf } from '@/store/character';
import { partyTopic } from '@/store/party/tables';
import { updateOf } from '@/store/records';
import type { Outcome } from '../AskDialog';
import type { Known } from '../sitting';

/**
 * Makes a move on each of some members, as one undo step. It is an edit of their own sheets, so it needs no host. One
 * who is refused is named, and holds back no other.
 */
export function playOn(
  app: App,
  party: string,
  members: Known[],
  title: string,
  moveFor: (sheet: Sheet, member: string) => Move,
): Outcome {
  if (members.length === 0) return { ok: false, message: 'Choose who it is for.' };
  const results = members.map(({ id, name, sheet: shown }) => {
    // They may have changed since the screen was drawn, as in the middle of a drag.
    const sheet = app.sheetOf(app.records.getState().characters.get(shown.character.id)?.value ?? shown.character);
    const result = app.rules.getState().apply(sheet.character, moveFor(sheet, id), sheet.rulebook, app.newId);
    return { name, result, text: result.ok ? result.message : result.refusal.message };
  });
  const detail = results.map(({ name, text }) => (members.length > 1 ? `${name}: ${text}` : text)).join(' ');
  const done = results.flatMap(({ name, result }) => (result.ok ? { name, character: result.character } : []));
  const reasons = new Set(results.map(({ text }) => text));
  if (done.length === 0) return { ok: false, message: reasons.size === 1 ? [...reasons].join() : detail };

  const subject = allOf(done.map(({ name }) => name));
  const message = `${title} for ${subject}.`;
  const topics = [partyTopic(party), ...done.map(({ character }) => topicOf(character.id))];
  const updates = done.map(({ character }) => updateOf(character));
  const step = app.edit(updates, { message, subject, topics, keepsRules: true });
  // Several lines take longer to read than a passing notice stays.
  app.notify({ tone: results.length > 1 ? 'info' : 'done', message, detail, action: app.undoing(step) });
  return { ok: true };
}
