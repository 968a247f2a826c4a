import { displayName, type Character } from '@/engine';
import type { Saved } from '@/files';
import type { History, Step } from './history';
import { isEqual } from './patches/diff';
import { inverse, type Patch } from './patches/patch';
import { recordPatch } from './patches/records';
import { breachesOf, reversed, type Reversal } from './patches/reversal';
import type { Platform } from './platform';
import { keyOf, updateOf, type Address, type Records, type Update } from './records';
import type { Rules } from './rules';

/** What a change is called, and how it is made. */
export interface EditOptions {
  message: string;
  /** The screens whose Undo reaches it. */
  topics: string[];
  /** What it changes, by name, if that is not the first record. */
  subject?: string;
  /** Leaves the time of the last edit as the updates have it. */
  keepsDates?: boolean;
  /** Stores the change, and later its reversal, in place of `put`. */
  store?: (updates: Update[]) => void;
  /** Keeps a reversal from breaking a rule that held before and after the change, as a second helmet would. */
  keepsRules?: boolean;
  /** Goods pass between the records, so a reversal must find them where the change left them. */
  isHandOver?: boolean;
}

/** An update, with what it is counted from if that is not the record. */
export type Edited = Update & { was?: Saved };

/** Changes to records that can be undone. */
export interface Edits {
  /** Makes updates as one undo step, perhaps in place of another. Those that change nothing are no step. */
  edit: (updates: Edited[], options: EditOptions, instead?: Step) => Step | undefined;
  /** A character, marked as edited now. */
  stamped: (character: Character) => Character;
}

/** Whether a patch, as it was applied, left some number at another value than it meant to. */
const endsElsewhere = (meant: Patch, made: Patch): boolean =>
  made.some(({ path, to }) => typeof to === 'number' && meant.some((one) => isEqual(one.path, path) && one.to !== to));

/** Makes the way in which every screen changes characters and packs. */
export function createEdits(app: Platform & Records & Rules & History): Edits {
  const { recordAt } = app;

  const stamped: Edits['stamped'] = (character) => ({ ...character, editedAt: app.now().toISOString() });

  /** Making, deleting or binning a record is no edit of the character in it. */
  function dated(update: Update, patch: Patch): Update {
    const { value, binnedAt } = update.saved ?? {};
    const isEdited = value?.format === 'haversack-character' && patch.some(({ path }) => path.length > 1);
    return isEdited ? updateOf(stamped(value), binnedAt) : update;
  }

  /** The update that takes back one record's part of a step, or the reason why there is none. */
  function updateFor({ collection, id, ...reversal }: Reversal & Address): Update | string {
    const back = reversed(recordAt({ collection, id }), reversal, app.sheetOf);
    return typeof back === 'string' ? back : { collection, id, ...back };
  }

  function stepOf(reversals: (Reversal & Address)[], options: EditOptions & { subject: string }): Step {
    const { message, subject, topics } = options;
    return {
      message,
      subject,
      topics,
      reverse() {
        const updates = reversals.map(updateFor);
        const reason = updates.find((update) => typeof update === 'string');
        if (reason) return reason;
        const isAmongOthers = reversals.some((one, at) =>
          endsElsewhere(one.patch, recordPatch(recordAt(one), (updates[at] as Update).saved)),
        );
        const step = make(updates as Update[], options);
        return step ? { ...step, isAmongOthers } : 'A later change has done that already.';
      },
      follow: (from, to) =>
        stepOf(
          reversals.map((one) => (keyOf(one) === keyOf(from) ? { ...one, ...to } : one)),
          {
            ...options,
            subject:
              reversals.length === 1 && keyOf(reversals[0] ?? to) === keyOf(from)
                ? displayName(recordAt(to)?.value ?? { name: subject })
                : subject,
            topics: topics.map((topic) => (topic === keyOf(from) ? keyOf(to) : topic)),
          },
        ),
    };
  }

  function make(updates: Edited[], options: EditOptions): Step | undefined {
    const { store = app.put, keepsDates, keepsRules, isHandOver } = options;
    const changes = updates.flatMap(({ was: given, ...update }) => {
      const was = given ?? recordAt(update);
      const patch = recordPatch(was, update.saved);
      return patch.length > 0 ? { update, was, patch } : [];
    });
    const [first] = changes;
    if (!first) return undefined;
    const reversals = changes.map(({ update: { collection, id }, was, patch }) => ({
      collection,
      id,
      patch: inverse(patch),
      breaches: keepsRules ? breachesOf(was, app.sheetOf) : undefined,
      isHandOver,
    }));
    store(changes.map(({ update, patch }) => (keepsDates ? update : dated(update, patch))));
    const subject = options.subject ?? displayName((first.update.saved ?? first.was)?.value ?? { name: '' });
    return stepOf(reversals, { ...options, subject });
  }

  return {
    stamped,
    edit(updates, options, instead) {
      const step = make(updates, options);
      if (step) app.remember(step, instead);
      return step;
    },
  };
}
