import { useState, type ReactElement, type ReactNode } from 'react';
import { derive, displayName, type Character, type Library } from '@/engine';
import { fileNameFor, jsonText } from '@/files';
import type { Paper } from '@/files/pdf/writePdf';
import { useApp } from '@/store/hooks';
import { markExported } from '@/store/reminder';
import { Button } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { download, downloadBlob } from '@/ui/download';
import { FormError, TextArea } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { useCopy } from '@/ui/useCopy';
import { exportCharacter } from './exporting';

function Format({ name, about, children }: { name: string; about: string; children: ReactNode }): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2.5">
      <div className="min-w-0 flex-1 basis-60">
        <h3 className="font-semibold">{name}</h3>
        <Hint>{about}</Hint>
      </div>
      {children}
    </li>
  );
}

/** Some text to paste elsewhere. */
function Copyable({ label, text }: { label: string; text: string }): ReactElement {
  const [outcome, copy] = useCopy(label);
  return (
    <div className="w-full">
      <div className="flex items-end gap-2">
        <TextArea
          label={label}
          readOnly
          rows={3}
          value={text}
          className="min-w-0 flex-1"
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" aria-label={`Copy ${label}`} onClick={() => copy(text)}>
          {outcome === 'copied' ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <FormError>
        {outcome === 'refused' && 'The browser would not copy it. Select the text, and copy it yourself.'}
      </FormError>
    </div>
  );
}

/** Every format that a character can leave in. The code of each is fetched when it is chosen. */
export default function ExportDialog({
  character,
  onClose,
}: {
  character: Character;
  onClose: () => void;
}): ReactElement {
  const app = useApp();
  const [busy, setBusy] = useState<string>();
  const [markdown, setMarkdown] = useState<string>();
  const [commands, setCommands] = useState<string[]>();

  const action = (label: string, name: string, work: (library: Library) => Promise<void>): ReactElement => (
    <Button
      aria-label={name}
      aria-disabled={busy !== undefined}
      onClick={() => {
        if (busy) return;
        setBusy(name);
        runDeferred(app, () =>
          app
            .loadLibrary()
            .then(work)
            .finally(() => setBusy(undefined)),
        );
      }}
    >
      {busy === name ? 'Working…' : label}
    </Button>
  );
  const save = (ending: string, hand: (fileName: string) => void): void => {
    const fileName = fileNameFor(character.name, 'character', ending);
    hand(fileName);
    app.notify({ tone: 'done', message: `Exported ${displayName(character)} as ${fileName}.` });
  };
  const savePdf =
    (paper: Paper) =>
    async (library: Library): Promise<void> => {
      const bytes = await (await import('@/files/pdf/writePdf')).writePdf(character, library, paper, app.now());
      save('.pdf', (name) => downloadBlob(name, new Blob([new Uint8Array(bytes)], { type: 'application/pdf' })));
      markExported(app, [character]);
    };
  const saveActor = async (library: Library): Promise<void> => {
    const actor = (await import('@/files/exports/foundry/actor')).foundryActor(character, library(character));
    save('.foundry.json', (name) => download(name, jsonText(actor)));
  };
  const markdownBy = async (library: Library): Promise<string> =>
    (await import('@/files/exports/markdown')).markdownOf(derive(character, library(character)));
  const saveMarkdown = async (library: Library): Promise<void> => {
    const blob = new Blob([await markdownBy(library)], { type: 'text/markdown' });
    save('.md', (name) => downloadBlob(name, blob));
  };
  const showCommands = async (library: Library): Promise<void> =>
    setCommands((await import('@/files/exports/avrae')).avraeCommands(character, library(character)));

  return (
    <Dialog title={`Export ${displayName(character)}`} width="medium" onClose={onClose}>
      <ul className="divide-y">
        <Format
          name="Fillable PDF"
          about="To print or type in. The character is inside it, so Import restores them whole."
        >
          <div className="flex gap-1.5">
            {action('A4', 'Download an A4 PDF', savePdf('a4'))}
            {action('Letter', 'Download a Letter PDF', savePdf('letter'))}
          </div>
        </Format>
        <Format
          name="Foundry VTT"
          about="For dnd5e 5.3. In Foundry, create a character, right-click it and choose Import Data."
        >
          {action('Download', 'Download a Foundry actor', saveActor)}
        </Format>
        <Format name="Markdown" about="The whole sheet as text, for a wiki, a forum or your notes.">
          <div className="flex gap-1.5">
            {action('Show', 'Show the Markdown', async (library) => setMarkdown(await markdownBy(library)))}
            {action('Download', 'Download the Markdown', saveMarkdown)}
          </div>
          {markdown && <Copyable label="Markdown" text={markdown} />}
        </Format>
        <Format
          name="Avrae"
          about="Weapons and cantrips for a character that Avrae already has. Send each message in Discord."
        >
          {action('Show', 'Show the attacks for Avrae', showCommands)}
          {commands?.map((text, at) => (
            <Copyable key={text} label={`Message ${at + 1} of ${commands.length}`} text={text} />
          ))}
        </Format>
        <Format name="Haversack file" about="Everything about the character, to keep or to import elsewhere.">
          {action('Download', 'Download the Haversack file', () => exportCharacter(app, character))}
        </Format>
      </ul>
    </Dialog>
  );
}
