import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { featureSchema, type Feature } from '@/engine';
import { dispatch, useOpenCharacter, useRulebook } from '@/store/character';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { FormError } from '../fields';
import { focusFault, FormContext } from './context';
import { Fields } from './Fields';
import { judge } from './judge';
import { Resumed } from './Resumed';
import { specOf } from './spec';
import { useDraft } from './useDraft';

const FIRST = ['name', 'action', 'summary', 'uses', 'effects'];

/** These decide who is offered an entry, and a write-in is offered to nobody else. */
const OMITTED = ['prerequisite', 'repeatable', 'hidden', 'tags'];

interface WriteInProps {
  /** The key of the choice that it is picked in. With none, it becomes a power. */
  choice?: string;
  /** The write-in to change. */
  entry?: Feature;
  title: string;
  onClose: () => void;
}

/** "Write your own", for any choice of the open character. Closing it keeps what was typed for next time. */
export default function WriteInDialog({ choice, entry, title, onClose }: WriteInProps): ReactElement {
  const formId = useId();
  const rulebook = useRulebook();
  const owner = useOpenCharacter(({ character }) => character.id);
  const drafting = useDraft(`write-in ${owner} ${entry?.id ?? choice ?? ''}`, { ...entry });
  const [tried, setTried] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  // The move gives a new write-in its id.
  const { entry: written, faults } = judge(featureSchema, { id: 'new', ...drafting.draft }, rulebook);
  const save = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    event.stopPropagation();
    setTried(true);
    const result =
      written && dispatch({ type: 'writeIn', entry: { ...written, id: entry?.id }, choice }, { inForm: true });
    setRefusal(result?.ok === false ? result.refusal.message : undefined);
    if (!result?.ok) return focusFault(event.currentTarget);
    drafting.forget();
    onClose();
  };
  const footer = (
    <Button type="submit" form={formId} look="primary">
      {entry ? 'Save' : 'Add it'}
    </Button>
  );
  return (
    <Dialog title={title} subtitle="For this character only" width="medium" footer={footer} onClose={onClose}>
      <form id={formId} noValidate className="grid grid-cols-1 gap-3" onSubmit={save}>
        <Resumed drafting={drafting} />
        <FormContext value={{ rulebook, faults, tried }}>
          <Fields
            key={drafting.state}
            spec={specOf(featureSchema)}
            holder="writeIns"
            first={FIRST}
            omit={OMITTED}
            value={drafting.draft}
            onChange={drafting.setDraft}
          />
        </FormContext>
        <FormError>{refusal}</FormError>
      </form>
    </Dialog>
  );
}
