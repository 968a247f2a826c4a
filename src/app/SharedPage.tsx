import { useEffect, useState, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { displayName, type Character } from '@/engine';
import { exportCharacter } from '@/features/characters/exporting';
import { importShared } from '@/features/characters/importing';
import { askToPaste } from '@/features/characters/importState';
import { SheetView } from '@/features/sheet/SheetView';
import { openShareCode } from '@/files';
import { newId } from '@/store/chance';
import { sheetOf } from '@/store/character';
import { useRules } from '@/store/rules';
import { Button, buttonClasses } from '@/ui/Button';
import { Hint, Page } from '@/ui/Section';

function Refused({ reason }: { reason: string }): ReactElement {
  return (
    <Page title="This link cannot be opened" className="max-w-xl">
      <p role="alert">{reason}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button look="primary" onClick={askToPaste}>
          Paste the whole link
        </Button>
        <Link href="/" className={buttonClasses()}>
          Go to the builder
        </Link>
      </div>
    </Page>
  );
}

function Preview({ character }: { character: Character }): ReactElement {
  useEffect(() => {
    document.title = `${displayName(character)} · Shared character · Haversack`;
  }, [character]);
  return (
    <div className="mx-auto w-full max-w-7xl p-3 md:px-6 print:max-w-none print:p-0">
      <div className="mb-3 flex flex-wrap items-center gap-2 rounded-xl border border-gold bg-raised p-3 print:hidden">
        <div className="min-w-0 flex-1 basis-72">
          <h1 className="font-display text-lg font-bold">Shared with you</h1>
          <p className="text-muted">This sheet is read-only. Save a copy to change it or play with it.</p>
        </div>
        <Button look="primary" onClick={() => void importShared(character)}>
          Save a copy
        </Button>
        <Button onClick={() => void exportCharacter(character)}>Export a file</Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      <SheetView sheet={sheetOf(character)} readOnly />
    </div>
  );
}

type Opened = { code: string } & ({ character: Character } | { reason: string });

/** The character in a share link, as a read-only sheet. Nothing is stored until the player saves a copy. */
export default function SharedPage(): ReactElement {
  const code = useParams()['*'] ?? '';
  const library = useRules((state) => state.library);
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    let isWanted = true;
    void openShareCode(code, library, newId)
      .then(
        (character) => ({ character }),
        ({ message }: Error) => ({ reason: message }),
      )
      .then((outcome) => isWanted && setOpened({ code, ...outcome }));
    return () => {
      isWanted = false;
    };
  }, [code, library]);
  if (opened?.code !== code) return <Hint className="p-6 text-center">Loading…</Hint>;
  return 'reason' in opened ? <Refused reason={opened.reason} /> : <Preview character={opened.character} />;
}
