import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { packHeaderSchema, type PackFile } from '@/engine';
import { useRulebook } from '@/store/character';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { focusFault, FormContext } from '@/ui/forms/context';
import { Fields } from '@/ui/forms/Fields';
import { judge } from '@/ui/forms/judge';
import { Resumed } from '@/ui/forms/Resumed';
import { specOf } from '@/ui/forms/spec';
import { useDraft } from '@/ui/forms/useDraft';
import { newPack } from './packs';

const FIRST = ['name', 'summary'];
const OMITTED = ['format', 'version', 'revision'];
const BLANK = { format: 'haversack-pack', version: 1, id: 'new' };

interface PackDialogProps {
  /** The pack to rename. With none, it makes one. */
  pack?: PackFile;
  onSave: (pack: PackFile) => void;
  onClose: () => void;
}

/** A pack's name and description. */
export function PackDialog({ pack, onSave, onClose }: PackDialogProps): ReactElement {
  const formId = useId();
  const rulebook = useRulebook();
  const drafting = useDraft(`pack ${pack?.id ?? ''}`, { name: pack?.name, summary: pack?.summary });
  const [tried, setTried] = useState(false);
  const { entry, faults } = judge(packHeaderSchema, { ...drafting.draft, ...BLANK }, rulebook);
  const save = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setTried(true);
    if (!entry) return focusFault(event.currentTarget);
    drafting.forget();
    onClose();
    onSave({ ...(pack ?? newPack(entry.name)), name: entry.name, summary: entry.summary });
  };
  const footer = (
    <Button type="submit" form={formId} look="primary">
      {pack ? 'Save' : 'Create pack'}
    </Button>
  );
  return (
    <Dialog title={pack ? 'Rename the pack' : 'New pack'} footer={footer} onClose={onClose}>
      <form id={formId} noValidate className="grid grid-cols-1 gap-3" onSubmit={save}>
        <Resumed drafting={drafting} />
        <FormContext value={{ rulebook, faults, tried }}>
          <Fields
            spec={specOf(packHeaderSchema)}
            holder="pack"
            first={FIRST}
            omit={OMITTED}
            value={drafting.draft}
            onChange={drafting.setDraft}
          />
        </FormContext>
      </form>
    </Dialog>
  );
}
