import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { useOpenCharacter } from '@/store/character';
import { useOpening } from '@/store/opening';
import { Button } from '@/ui/Button';
import { Glyph } from '@/ui/Glyph';
import { Menu, type MenuItem } from '@/ui/Menu';
import { pickFiles } from '@/ui/pickFiles';
import { FileCatcher } from './FileCatcher';
import { askToPaste, useImport } from './importState';
import { later } from './later';
import { SaveStatus } from './SaveStatus';

const ImportDialogs = lazy(() => import('./ImportDialogs'));
const SavingDialog = lazy(() => import('./SavingDialog'));
const ShareDialog = lazy(() => import('./ShareDialog'));

function exportOpenCharacter(): void {
  const { character } = useOpenCharacter.getState();
  later(async () => (await import('./exporting')).exportCharacter(character));
}

function ShareOpenCharacter({ onClose }: { onClose: () => void }): ReactElement {
  return <ShareDialog character={useOpenCharacter(({ character }) => character)} onClose={onClose} />;
}

/** The header's end: whether all is saved, and the ways in and out. On a phone they share a menu. */
export default function FileBar(): ReactElement {
  const [dialog, setDialog] = useState<'share' | 'saving'>();
  const isImporting = useImport(({ question, report, isPasting }) => Boolean(question ?? report ?? isPasting));
  const { isOpening } = useOpening();
  // Beside somebody else's sheet, "Saved", "Share" and "Export" would seem to be about that character.
  const [isPreview] = useRoute('/share/*?');
  const share = (): void => setDialog('share');
  const close = (): void => setDialog(undefined);
  const items = (): MenuItem[] => [
    ...(isPreview
      ? []
      : [
          { label: 'Export', run: exportOpenCharacter },
          { label: 'Share', run: share },
        ]),
    { label: 'Import', run: pickFiles },
    { label: 'Import by pasting', run: askToPaste },
    { label: 'Saving and backups', run: () => setDialog('saving') },
  ];
  return (
    <>
      {!isPreview && <SaveStatus onClick={() => setDialog('saving')} />}
      <div className="flex gap-1.5 max-sm:hidden">
        <Button onClick={pickFiles}>Import</Button>
        {!isPreview && (
          <>
            <Button disabled={isOpening} onClick={share}>
              Share
            </Button>
            <Button look="primary" disabled={isOpening} onClick={exportOpenCharacter}>
              Export
            </Button>
          </>
        )}
      </div>
      <Menu label="File" items={items}>
        {(trigger) => (
          <Button disabled={isOpening} className="sm:hidden" {...trigger}>
            File <Glyph name="down" />
          </Button>
        )}
      </Menu>
      <FileCatcher />
      <Suspense>
        {dialog === 'share' && <ShareOpenCharacter onClose={close} />}
        {dialog === 'saving' && <SavingDialog onClose={close} />}
        {isImporting && <ImportDialogs />}
      </Suspense>
    </>
  );
}
