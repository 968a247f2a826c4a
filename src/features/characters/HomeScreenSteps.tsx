import { useEffect, useState, type ReactElement } from 'react';
import { backupPieces, type RestorePoint } from '@/files';
import { everything } from '@/store/everything';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { FormError } from '@/ui/fields';
import { Heading } from '@/ui/Section';
import { useCopy } from '@/ui/useCopy';
import { historyForBackup } from './exporting';

/** Carries a player from Safari to the Home Screen app, which has a storage of its own. The clipboard is what they share. */
export function HomeScreenSteps(): ReactElement {
  const app = useApp();
  const [history, setHistory] = useState<RestorePoint[]>([]);
  const [state, copy] = useCopy('Everything');
  // Safari lets a page copy only at once on a tap, so nothing may be awaited then.
  useEffect(() => void historyForBackup(app).then(setHistory), [app]);
  return (
    <div className="mt-3 rounded-xl border bg-raised p-3">
      <Heading as="h3">Move to the Home Screen</Heading>
      <p className="mt-1">The Home Screen app keeps its own characters, and starts with none. To bring yours:</p>
      <ol className="my-2 list-decimal space-y-1 pl-5">
        <li>Press Copy everything.</li>
        <li>In Safari’s Share menu, choose Add to Home Screen.</li>
        <li>Open Haversack from there, and press Paste my characters.</li>
      </ol>
      <Button onClick={() => copy(backupPieces({ ...everything(app), history }, app.now()).join(''))}>
        {state === 'copied' ? 'Copied' : 'Copy everything'}
      </Button>
      <FormError>
        {state === 'refused' && 'Safari would not copy it. Back up everything, and import that file there.'}
      </FormError>
    </div>
  );
}
