import type { ReactElement } from 'react';
import {
  optionsOf,
  writeInSchema,
  type ChoiceState,
  type Feature,
  type Power,
  type Sheet,
  type WriteIn,
} from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import type { PrintedKind } from '../printed/read';
import { STARTS } from './behavior';
import { FormDialog } from './FormDialog';
import type { Draft } from './spec';

/** These decide who is offered an entry, and a write-in is offered to nobody else. */
const OMITTED = ['prerequisite', 'repeatable', 'hidden', 'tags'];
const PLAIN = {
  first: ['name', 'action', 'summary', 'uses', 'effects'],
  omit: [...OMITTED, 'spell', 'onCast', 'features'],
};

/** The fields that each kind of write-in shows at once, and those that it has no use for. */
const FORMS = {
  spell: { first: ['name', 'summary', 'action', 'spell'], omit: [...OMITTED, 'features'] },
  subclass: { first: ['name', 'summary', 'features'], omit: [...OMITTED, 'spell', 'onCast'] },
  feat: PLAIN,
  feature: PLAIN,
} satisfies Partial<Record<PrintedKind, unknown>>;

/** What a new write-in starts as. A spell starts at the level of the choice's own options. */
function startFor(state: ChoiceState | undefined, sheet: Sheet): Draft {
  if (state?.choice.from === 'subclasses') return { features: [{ level: state.by?.from?.level }] };
  const [first] = state?.choice.from === 'powers' ? optionsOf(state, sheet) : [];
  const spell = (first?.entry as Power | undefined)?.spell;
  return spell ? { action: 'action', spell: { ...STARTS.spell, level: spell.level } } : {};
}

interface WriteInProps {
  /** The key of the choice that it is picked in. With none, it becomes a power. */
  choice?: string;
  /** The write-in to change. */
  entry?: Feature;
  title: string;
  onClose: () => void;
}

/** "Write your own", for any choice of the open character, in a form that fits its kind. */
export default function WriteInDialog({ choice, entry, title, onClose }: WriteInProps): ReactElement {
  const { dispatch } = useApp();
  const sheet = useSheet();
  const state = sheet.choices.find(({ key }) => key === choice);
  const start: Draft = entry
    ? { ...sheet.character.writeIns?.find(({ id }) => id === entry.id) }
    : startFor(state, sheet);
  const kind = start.spell
    ? 'spell'
    : start.features
      ? 'subclass'
      : state?.choice.from === 'feats'
        ? 'feat'
        : 'feature';
  const save = (written: WriteIn): string | undefined => {
    // The move gives a new write-in its id.
    const result = dispatch({ type: 'writeIn', entry: { ...written, id: entry?.id }, choice }, { inForm: true });
    return result.ok ? undefined : result.refusal.message;
  };
  return (
    <FormDialog
      title={title}
      subtitle="For this character only"
      width="medium"
      schema={writeInSchema}
      fields={{ holder: 'writeIns', ...FORMS[kind] }}
      printed={kind}
      name={`write-in ${sheet.character.id} ${entry?.id ?? choice ?? ''}`}
      start={start}
      unasked={{ id: 'new' }}
      submit={entry ? 'Save' : 'Add it'}
      onSave={save}
      onClose={onClose}
    />
  );
}
