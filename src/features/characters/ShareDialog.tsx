import { useEffect, useRef, useState, type ReactElement } from 'react';
import { displayName, figure, type Character } from '@/engine';
import { SHARE_ROUTE, shareCode } from '@/files';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { FormError, TextField } from '@/ui/fields';
import { isLoopback } from '@/ui/isLoopback';
import { Hint } from '@/ui/Section';
import { useCopy } from '@/ui/useCopy';
import { exportCharacter } from './exporting';

/** The length of a message in the strictest of the common chat apps. */
const CHAT_LIMIT = 2000;

/** A link that holds a whole character. */
export default function ShareDialog({
  character,
  onClose,
}: {
  character: Character;
  onClose: () => void;
}): ReactElement {
  const app = useApp();
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();
  const [outcome, copy] = useCopy('The link');
  useEffect(() => {
    shareCode(character).then(
      (code) => setLink(location.origin + location.pathname + SHARE_ROUTE + code),
      ({ message }: Error) => setError(`This character does not fit in a link. ${message}`),
    );
  }, [character]);
  useEffect(() => {
    if (outcome === 'refused') field.current?.select();
  }, [outcome]);
  return (
    <Dialog
      title={`Share ${displayName(character)}`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={() => runDeferred(app, () => exportCharacter(app, character))}>Export a file</Button>
          <Button look="primary" data-autofocus aria-disabled={!link} onClick={() => link && copy(link)}>
            {outcome === 'copied' ? 'Copied' : 'Copy link'}
          </Button>
        </>
      }
    >
      <p className="mb-3">
        The link holds the whole character as they are now, notes and homebrew included. Whoever opens it sees a
        read-only sheet, and can save a copy. Nothing is uploaded.
        {character.portrait && ' The portrait is too large for a link, and travels only in a file.'}
      </p>
      <TextField ref={field} label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
      <FormError>
        {outcome === 'refused' ? 'The browser would not copy the link. It is selected, for you to copy.' : error}
      </FormError>
      {link.length > CHAT_LIMIT && (
        <Hint className="mt-2">
          At {figure(link.length)} characters, it is too long for some chat apps. If it arrives cut short, send a file.
        </Hint>
      )}
      {isLoopback() && (
        <Hint className="mt-2">
          This Haversack runs on your own computer, so a friend must paste the link into theirs, on the Characters page.
        </Hint>
      )}
    </Dialog>
  );
}
