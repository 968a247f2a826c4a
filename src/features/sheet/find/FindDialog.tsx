import { useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import { figure, groupBy } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { matcher } from '@/ui/search';
import { Hint, Section } from '@/ui/Section';
import { useTable } from '../acts/table';
import { useView } from '../context';
import { FindingRow } from './FindingRow';
import { find, type Finding } from './findings';

/** How many results a group shows at first, and how many more at each asking. */
const [FIRST, MORE] = [5, 20];

function Group({ title, findings, best }: { title: string; findings: Finding[]; best?: Finding }): ReactElement {
  const [room, setRoom] = useState(FIRST);
  const hidden = findings.length - room;
  return (
    <Section title={title} level="h3">
      <ul className="divide-y rounded-xl border">
        {findings.slice(0, room).map((finding, index) => (
          <FindingRow key={`${index} ${finding.name}`} finding={finding} startsOpen={finding === best} />
        ))}
      </ul>
      {hidden > 0 && (
        <Button look="link" onClick={() => setRoom(room + MORE)}>
          {figure(hidden)} more
        </Button>
      )}
    </Section>
  );
}

/** One search over the character and all their rules. It gives way to the tray when a result is rolled or used. */
export default function FindDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const found = useMemo(() => (search ? find(sheet, search) : []), [sheet, search]);
  useEffect(() => runDeferred(app, app.loadLibrary), [app]);
  useEffect(
    () => useTable.of(app).subscribe(({ tray }, was) => tray && tray !== was.tray && onClose()),
    [app, onClose],
  );
  // A result opens by itself once all of its name is typed.
  const best = found.slice(0, 1).find(({ name }) => found.length === 1 || matcher(name)(search));
  const groups = groupBy(found, ({ isYours }) => (isYours ? 'On this character' : 'In the rules'));
  return (
    <Dialog title="Find anything" width="medium" onClose={onClose}>
      {/* Its height holds, so that the field stays put while results come and go. */}
      <div className="grid min-h-[calc(92dvh-6.5rem)] grid-cols-1 content-start gap-3 md:min-h-[60dvh]">
        <TextField
          type="search"
          label="Search this character and the rules"
          hideLabel
          placeholder="Stealth, Fireball, rope, Prone…"
          data-autofocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Hint role="status" className={found.length > 0 ? 'sr-only' : undefined}>
          {!search
            ? 'Look for a number, a spell, a feature, an item or a creature, yours or not, or for any word of the rules.'
            : found.length > 0
              ? `${figure(found.length)} found.`
              : `Nothing on this character or in the rules matches “${search}”.`}
        </Hint>
        {[...groups].map(([title, findings]) => (
          <Group key={`${title} ${search}`} {...{ title, findings }} best={best} />
        ))}
      </div>
    </Dialog>
  );
}
