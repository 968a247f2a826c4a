import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { displayName, tagline, type Character } from '@/engine';
import { useApp, useRecords } from '@/store/hooks';
import { send } from '@/store/party/sending';
import type { Update } from '@/store/records';
import { rosterOf } from '@/store/roster';
import { Button, buttonClasses } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Avatar } from '@/ui/figure/Avatar';
import { bestMatches } from '@/ui/search';
import { Hint } from '@/ui/Section';
import { changesUnder, rulesOf, takingUp, underRules } from '../rules/tableRules';
import { useSitting } from '../sitting';

const MOST_SHOWN = 12;

function Candidate({ character, onAdded }: { character: Character; onAdded: () => void }): ReactElement {
  const app = useApp();
  const { party } = useSitting();
  const rulebook = app.rulebookOf(character);
  const ruled = underRules(app, character, rulesOf(party));
  const changes = changesUnder(app, character, ruled);
  async function add(): Promise<void> {
    const edits = (): Update[] => takingUp(app, [character.id], rulesOf(party));
    const sent = await send(
      app,
      party.id,
      { type: 'addMember', member: character.id, character: character.id },
      { edits },
    );
    if (sent.ok) onAdded();
  }
  return (
    <li className="flex items-center gap-3 py-2">
      <Avatar character={character} rulebook={rulebook} className="size-11" />
      <div className="min-w-0 flex-1">
        <p className="font-semibold">{displayName(character)}</p>
        <Hint>{tagline(character, rulebook)}</Hint>
        {ruled !== character && <p className="text-xs text-magic">Under the table’s rules: {changes.join(' · ')}</p>}
      </div>
      <Button aria-label={`Add ${displayName(character)}`} onClick={() => void add()}>
        Add
      </Button>
    </li>
  );
}

/** Brings characters of this roster into the party, and shows first what the table's rules would change. */
export function AddDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { party, isMaster } = useSitting();
  const [search, setSearch] = useState('');
  // A host answers before the party's record has the new member.
  const [added, setAdded] = useState<string[]>([]);
  const taken = new Set([...added, ...party.members.map(({ character }) => character)]);
  const free = useRecords(rosterOf).filter(({ id }) => !taken.has(id));
  const found = bestMatches(free, search, ({ name }) => [name]);
  const footer = (
    <Button look="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={isMaster ? 'Add members' : 'Bring a character'} onClose={onClose} footer={footer}>
      {(free.length > MOST_SHOWN || search) && (
        <TextField
          type="search"
          label="Search the roster"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="divide-y">
        {found.slice(0, MOST_SHOWN).map((character) => (
          <Candidate
            key={character.id}
            character={character}
            onAdded={() => (isMaster ? setAdded((so) => [...so, character.id]) : onClose())}
          />
        ))}
      </ul>
      <Hint className="mt-2">
        {free.length === 0 && 'Nobody else is in this browser’s roster. '}
        To bring a character from elsewhere, import their file or paste their share link on the Characters page, and
        come back here.
      </Hint>
      <Link href="/characters" className={buttonClasses('link')}>
        Go to Characters
      </Link>
    </Dialog>
  );
}
