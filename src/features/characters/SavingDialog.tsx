import { useEffect, useState, type ReactElement } from 'react';
import { displayName, type Character } from '@/engine';
import { useApp, useRecords } from '@/store/hooks';
import { useOffline } from '@/store/offline';
import { markExported, useReminder } from '@/store/reminder';
import { Button } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { Glyph } from '@/ui/Glyph';
import { backUp } from './exporting';
import { placeOnIos } from './homeScreen';
import { HomeScreenSteps } from './HomeScreenSteps';

function Fact({ isGood, good, bad }: { isGood: boolean; good: string; bad: string }): ReactElement {
  return (
    <li className="flex gap-2">
      <Glyph name={isGood ? 'check' : 'warn'} className={`mt-0.5 size-4 ${isGood ? 'text-good' : 'text-accent'}`} />
      {isGood ? good : bad}
    </li>
  );
}

interface SavingProps {
  character: Character;
  onClose: () => void;
  onHistory: () => void;
}

/** Where the player's work is kept, how safe it is there, and the way to a backup. */
export default function SavingDialog({ character, onClose, onHistory }: SavingProps): ReactElement {
  const app = useApp();
  const { reason } = useReminder();
  const isFailing = useRecords(({ failure }) => failure !== undefined);
  const worksOffline = useOffline(({ isReady }) => isReady);
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersistent), []);
  const closing = (run: () => void) => (): void => {
    onClose();
    run();
  };
  return (
    <Dialog
      title="Saving and backups"
      onClose={onClose}
      footer={
        <>
          <Button className="mr-auto" onClick={onHistory}>
            History
          </Button>
          {reason && <Button onClick={closing(() => markExported(app, [character]))}>Not now</Button>}
          <Button look="primary" data-autofocus onClick={closing(() => runDeferred(app, () => backUp(app)))}>
            Back up everything
          </Button>
        </>
      }
    >
      {reason && (
        <p className="mb-3 rounded-xl border border-gold bg-raised p-3">
          {displayName(character)} {reason} since you last kept a copy. This is a good time for a backup.
        </p>
      )}
      <ul className="space-y-2">
        <Fact
          isGood={!isFailing}
          good="Every change is saved in this browser, and nowhere else."
          bad="Changes are not being saved. A backup holds them all the same."
        />
        <Fact
          isGood={isPersistent}
          good="The browser has agreed not to clear them to make room. Clearing site data still deletes them."
          bad="The browser may clear them. Safari does after a week without a visit."
        />
        <Fact
          isGood={worksOffline}
          good="Haversack works offline here."
          bad="Haversack is not ready to work offline here."
        />
      </ul>
      <p className="mt-3">
        A backup is one file with all your characters, their history, your homebrew and your games. Import it to restore
        them, in any browser.
      </p>
      {placeOnIos() === 'safari' && <HomeScreenSteps />}
    </Dialog>
  );
}
