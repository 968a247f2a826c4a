import { useId, useState, type ReactElement } from 'react';
import { displayName, LIMITS, type Character } from '@/engine';
import { announce } from '@/store/notices';
import { changeCharacter } from '@/store/roster';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';

/** Gives any character of the roster another name. */
export function RenameDialog({ character, onClose }: { character: Character; onClose: () => void }): ReactElement {
  const form = useId();
  const [typed, setTyped] = useState(character.name);
  const rename = (): void => {
    const name = typed.trim();
    const message = `Renamed to ${displayName({ name })}.`;
    void changeCharacter(character.id, (now) => (now.name === name ? now : { ...now, name }), message);
    onClose();
    announce(message);
  };
  return (
    <Dialog
      title={`Rename ${displayName(character)}`}
      onClose={onClose}
      footer={
        <Button look="primary" type="submit" form={form}>
          Rename
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          rename();
        }}
      >
        <TextField
          label="Name"
          data-autofocus
          maxLength={LIMITS.line}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
    </Dialog>
  );
}
