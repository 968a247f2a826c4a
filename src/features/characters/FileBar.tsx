import { lazy, useState, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { useApp, useCharacter, useOpenCharacter, useRecords } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Deferred, runDeferred } from '@/ui/Deferred';
import { Glyph } from '@/ui/Glyph';
import { Menu, type MenuItem } from '@/ui/Menu';
import { IMPORT_ID } from '@/ui/pickFiles';
import { FileCatcher, type Sift } from './FileCatcher';
import { placeOnIos } from './homeScreen';
import { askToPaste, useImport } from './importState';
import { SaveStatus } from './SaveStatus';

const ExportDialog = lazy(() => import('./ExportDialog'));
const HistoryDialog = lazy(() => import('./HistoryDialog'));
const ImportDialogs = lazy(() => import('./ImportDialogs'));
const SavingDialog = lazy(() => import('./SavingDialog'));
const ShareDialog = lazy(() => import('./ShareDialog'));
const Welcome = lazy(() => import('./Welcome'));

const OTHER_FORMATS = 'PDF and other formats';

type DialogName = 'share' | 'export' | 'saving' | 'history';

function FileDialog({ name, onOpen }: { name: DialogName; onOpen: (name?: DialogName) => void }): ReactElement {
  const props = { character: useCharacter(), onClose: () => onOpen() };
  return (
    <Deferred onMissing={props.onClose}>
      {name === 'share' && <ShareDialog {...props} />}
      {name === 'export' && <ExportDialog {...props} />}
      {name === 'history' && <HistoryDialog {...props} />}
      {name === 'saving' && <SavingDialog {...props} onHistory={() => onOpen('history')} />}
    </Deferred>
  );
}

/** The header's end: whether all is saved, and the ways in and out. On a phone they share a menu. */
export default function FileBar({ sift }: { sift: Sift }): ReactElement {
  const app = useApp();
  const [dialog, setDialog] = useState<DialogName>();
  const isImporting = useImport(({ question, report, isPasting }) => Boolean(question ?? report ?? isPasting));
  const isOpening = useOpenCharacter((state) => state.isOpening);
  const isEmpty = useRecords(({ loaded, characters, packs }) => loaded && characters.size + packs.size === 0);
  // Beside somebody else's sheet, "Saved", "Share" and "Export" would seem to be about that character.
  const isPreview = [useRoute('/share/*?'), useRoute('/history/*?')].some(([matches]) => matches);
  const forOpen = (verb: string, run: () => void) => (): void => {
    if (app.records.getState().characters.has(app.open.getState().character.id)) return run();
    const detail = 'Start a character, or open one of the roster.';
    app.notify({ tone: 'refused', message: `There is nobody to ${verb} yet.`, detail });
  };
  const share = forOpen('share', () => setDialog('share'));
  const chooseFormat = forOpen('export', () => setDialog('export'));
  const exportOpenCharacter = forOpen('export', () => {
    const { character } = app.open.getState();
    runDeferred(app, async () => (await import('./exporting')).exportCharacter(app, character));
  });
  const items = (): MenuItem[] => [
    ...(isPreview
      ? []
      : [
          { label: 'Export', run: exportOpenCharacter },
          { label: OTHER_FORMATS, run: chooseFormat },
          { label: 'Share', run: share },
          { label: 'History', run: () => setDialog('history') },
        ]),
    { label: 'Import', run: () => askToPaste(app) },
    { label: 'Saving and backups', run: () => setDialog('saving') },
  ];
  return (
    <>
      {!isPreview && <SaveStatus onClick={() => setDialog('saving')} />}
      <div className="flex gap-1.5 max-sm:hidden">
        <Button id={IMPORT_ID} onClick={() => askToPaste(app)}>
          Import
        </Button>
        {!isPreview && (
          <>
            <Button disabled={isOpening} onClick={share}>
              Share
            </Button>
            <div className="flex">
              <Button className="rounded-r-none" disabled={isOpening} onClick={exportOpenCharacter}>
                Export
              </Button>
              <Button
                className="rounded-l-none border-l-0 px-0!"
                aria-label={OTHER_FORMATS}
                title={OTHER_FORMATS}
                disabled={isOpening}
                onClick={chooseFormat}
              >
                <Glyph name="down" />
              </Button>
            </div>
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
      <FileCatcher sift={sift} />
      {dialog && <FileDialog key={dialog} name={dialog} onOpen={setDialog} />}
      {isEmpty && placeOnIos() === 'home screen' && (
        <Deferred>
          <Welcome />
        </Deferred>
      )}
      {isImporting && (
        <Deferred onMissing={() => useImport.of(app).setState({ isPasting: false })}>
          <ImportDialogs />
        </Deferred>
      )}
    </>
  );
}
