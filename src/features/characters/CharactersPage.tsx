import { useState, type ComponentProps, type ReactElement } from 'react';
import { Link } from 'wouter';
import { classesText, displayName, figure, type Character, type Rulebook } from '@/engine';
import { useApp, useRecords, useRules, useUndoTopic } from '@/store/hooks';
import { binOf, rosterOf } from '@/store/roster';
import { Bin } from '@/ui/Bin';
import { Button, buttonClasses, Chip } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { TextField } from '@/ui/fields';
import { bestMatches } from '@/ui/search';
import { Hint, Page } from '@/ui/Section';
import { CharacterCard } from './CharacterCard';
import ExportDialog from './ExportDialog';
import { backUp } from './exporting';
import HistoryDialog from './HistoryDialog';
import { askToPaste } from './importState';
import { setPicked } from './picked';
import { PrintBar } from './PrintBar';
import { RenameDialog } from './RenameDialog';
import { restore, ROSTER } from './rosterActions';
import ShareDialog from './ShareDialog';
import { UnreadableRecords } from './UnreadableRecords';
import { counted } from '@/ui/words';

/** Only this many figures are drawn at first, however long the roster is. */
const PAGE = 24;

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** By the built-in rules alone, so that a search assembles nobody's homebrew. */
const searchText = (character: Character, rulebook: Rulebook): string =>
  [displayName(character), classesText(character, rulebook), character.species, character.background].join(' ');

type Asked = Parameters<ComponentProps<typeof CharacterCard>['onAsk']>[0];

/** The roster. */
export default function CharactersPage(): ReactElement {
  const app = useApp();
  const characters = useRecords(rosterOf);
  const { loaded, characters: records, packs } = useRecords((state) => state);
  const builtIn = useRules(({ library }) => library({}));
  const [search, setSearch] = useState('');
  const [byName, setByName] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const [asked, setAsked] = useState<Asked>();
  useUndoTopic(ROSTER);
  // A search must not hide a character who has just been added, nor outlast its field.
  const [known, setKnown] = useState(characters.length);
  if (known !== characters.length) {
    setKnown(characters.length);
    if (characters.length > known || characters.length === 0) setSearch('');
  }
  const found = bestMatches(characters, search, (one) => [displayName(one), searchText(one, builtIn)]);
  if (byName) found.sort((one, other) => BY_NAME.compare(displayName(one), displayName(other)));
  const close = (): void => setAsked(undefined);
  const actions = (
    <>
      {records.size + packs.size > 0 && (
        <Button onClick={() => runDeferred(app, () => backUp(app))}>Back up everything</Button>
      )}
      {characters.length > 1 && (
        <Button data-focus="print several" onClick={() => setPicked(app, [])}>
          Print several
        </Button>
      )}
      <Button onClick={() => askToPaste(app)}>Paste</Button>
      <Link href="/" onClick={app.startNewCharacter} className={buttonClasses('primary')}>
        New character
      </Link>
    </>
  );
  return (
    <Page title="Characters" aside={actions}>
      <UnreadableRecords />
      {characters.length > 0 ? (
        <div className="mb-3 flex flex-wrap items-center gap-2">
          <TextField
            type="search"
            label="Search characters"
            hideLabel
            placeholder="Search by name, class or origin"
            className="w-full sm:w-80"
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setShown(PAGE);
            }}
          />
          <Chip pressed={!byName} onClick={() => setByName(false)}>
            Last edited
          </Chip>
          <Chip pressed={byName} onClick={() => setByName(true)}>
            By name
          </Chip>
          <Hint role="status" className="ml-auto">
            {found.length < characters.length && `${figure(found.length)} of `}
            {counted(characters.length, 'character')}
          </Hint>
        </div>
      ) : (
        <p className="rounded-xl border border-dashed border-edge p-8 text-center text-muted">
          {loaded
            ? 'Nobody is here yet. Start a new character, or drop a character file or a backup on this page.'
            : 'Loading…'}
        </p>
      )}
      <PrintBar found={found} />
      <ul aria-label="Characters" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {found.slice(0, shown).map((character) => (
          <CharacterCard key={character.id} character={character} onAsk={setAsked} />
        ))}
      </ul>
      {found.length > shown && (
        <Button className="mt-3 w-full" onClick={() => setShown(shown + PAGE)}>
          Show {Math.min(PAGE, found.length - shown)} more
        </Button>
      )}
      <Bin
        records={bestMatches(binOf(records), search, ({ value }) => [displayName(value)])}
        noun="character"
        topic={ROSTER}
        className="mt-6"
        onRestore={(character) => restore(app, character)}
      />
      {asked?.kind === 'history' && <HistoryDialog character={asked.character} onClose={close} />}
      {asked?.kind === 'rename' && <RenameDialog character={asked.character} onClose={close} />}
      {asked?.kind === 'export' && (
        <ExportDialog character={records.get(asked.character.id)?.value ?? asked.character} onClose={close} />
      )}
      {asked?.kind === 'share' && (
        <ShareDialog character={records.get(asked.character.id)?.value ?? asked.character} onClose={close} />
      )}
    </Page>
  );
}
