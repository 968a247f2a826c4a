import type { ReactElement } from 'react';
import { describeItem, inventoryOf } from '@/engine';
import { useApp } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { TextArea, TextField } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { AskDialog } from '../AskDialog';
import { useSitting } from '../sitting';

/** Says what something in the stash is, and gives it a name and a note. */
export function ThingDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement | undefined {
  const app = useApp();
  const { party } = useSitting();
  const owned = inventoryOf(party.stash).get(id)?.owned;
  if (!owned) return undefined;
  const { name, definition, modifiers } = describeItem(owned, app.rulebookOf(party.stash));
  return (
    <AskDialog
      title={name}
      submit="Save"
      onClose={onClose}
      onSubmit={({ text }) =>
        send(
          app,
          party.id,
          { type: 'inStash', move: { type: 'editItem', id, name: text('name'), note: text('note') } },
          { inForm: true },
        )
      }
    >
      <Hint>{[definition, ...modifiers].map(({ summary }) => summary).join(' ')}</Hint>
      <TextField name="name" label="Own name" defaultValue={owned.name} data-autofocus />
      <TextArea name="note" label="Note" defaultValue={owned.note} />
    </AskDialog>
  );
}
