import { useEffect, useState, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { displayName, type Character } from '@/engine';
import { exportCharacter } from '@/features/characters/exporting';
import { importShared } from '@/features/characters/importing';
import { askToPaste } from '@/features/characters/importState';
import { openShareCode } from '@/files';
import { useApp, useRules } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Loading, Page } from '@/ui/Section';
import { ReadOnlySheet } from './ReadOnlySheet';

function Refused({ reason }: { reason: string }): ReactElement {
  const app = useApp();
  return (
    <Page title="This link cannot be opened" className="max-w-xl">
      <p role="alert">{reason}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button look="primary" onClick={() => askToPaste(app)}>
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
  const app = useApp();
  useEffect(() => {
    document.title = `${displayName(character)} · Shared character · Haversack`;
  }, [character]);
  return (
    <ReadOnlySheet
      character={character}
      title="Shared with you"
      line="This sheet is read-only. Save a copy to change it or play with it."
    >
      <Button look="primary" onClick={() => runDeferred(app, () => importShared(app, character))}>
        Save a copy
      </Button>
      <Button onClick={() => runDeferred(app, () => exportCharacter(app, character))}>Export a file</Button>
      <Button onClick={() => print()}>Print</Button>
    </ReadOnlySheet>
  );
}

type Opened = { code: string } & ({ character: Character } | { reason: string });

/** The character in a share link, as a read-only sheet. Nothing is stored until the player saves a copy. */
export default function SharedPage(): ReactElement {
  const { newId } = useApp();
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
  }, [code, library, newId]);
  if (opened?.code !== code) return <Loading />;
  return 'reason' in opened ? <Refused reason={opened.reason} /> : <Preview character={opened.character} />;
}
