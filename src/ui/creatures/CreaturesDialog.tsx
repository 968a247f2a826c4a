import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { badgeOf, creatureSheet, moneyText, type Creature, type Sheet } from '@/engine';
import { useApp, useRules, useSheet } from '@/store/hooks';
import { buttonClasses, Chip, IconButton } from '../Button';
import { runDeferred } from '../Deferred';
import { Dialog } from '../Dialog';
import { Summary } from '../entries/Facts';
import { TextField } from '../fields';
import { Icon } from '../Icon';
import { bestMatches } from '../search';
import { Hint } from '../Section';
import { Tag } from '../Tag';
import { usePaged } from '../usePaged';
import { sortText } from './creatureText';
import { StatBlock } from './StatBlock';

/** Each shelf takes what no earlier one has. */
const SHELVES: Record<string, (creature: Creature) => boolean> = {
  Mounts: ({ tags }) => tags?.includes('mount') ?? false,
  Vehicles: ({ kind }) => kind === 'vehicle',
  Animals: ({ kind }) => kind === 'beast',
  Others: () => true,
};

const shelfOf = (creature: Creature): string | undefined =>
  Object.keys(SHELVES).find((name) => SHELVES[name]?.(creature));

function CreatureRow({ creature, sheet }: { creature: Creature; sheet: Sheet }): ReactElement {
  const { dispatch } = useApp();
  const [isOpen, setOpen] = useState(false);
  const { id, name, icon, priceCp, summary } = creature;
  return (
    <li>
      <div data-row className="flex items-center gap-1.5">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex min-h-tap min-w-0 flex-1 items-center gap-2.5 rounded-lg p-1.5 text-left hover:bg-hover"
        >
          <Icon icon={icon} className="size-7" />
          <span className="min-w-0 flex-1">
            <span className="font-semibold">{name}</span> <Tag tone="magic">{badgeOf(creature, sheet.rulebook)}</Tag>{' '}
            <span className="block text-xs text-muted">{sortText(creature)}</span>
          </span>{' '}
          {priceCp !== undefined && <span className="shrink-0 text-xs text-muted">{moneyText(priceCp)}</span>}
        </button>
        <IconButton
          outlined
          glyph="plus"
          label={`Add ${name}`}
          onClick={() => dispatch({ type: 'addCreature', creature: id })}
        />
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 gap-2 px-1.5 pb-3">
          <Summary>{summary}</Summary>
          <StatBlock creature={creature} sheet={creatureSheet(creature, sheet)} />
        </div>
      )}
    </li>
  );
}

/** Every creature and vehicle that can be bought or added. Those that only magic makes are not among them. */
export function CreaturesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const sheet = useSheet();
  const hasCreatures = useRules((rules) => rules.hasCreatures);
  const [shelf, setShelf] = useState('Mounts');
  const [search, setSearch] = useState('');
  useEffect(() => runDeferred(app, app.loadLibrary), [app]);
  const all = [...sheet.rulebook.creatures.values()]
    .filter(({ hidden, tags }) => !hidden && !tags?.includes('summoned'))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
  const [shown, more] = usePaged(
    search.trim()
      ? bestMatches(all, search, (one) => [one.name, sortText(one)])
      : all.filter((one) => shelfOf(one) === shelf),
  );
  return (
    <Dialog
      title="Pets, mounts and vehicles"
      subtitle={sheet.character.options?.paying ? 'What has a price is paid for.' : 'Adding is free while you build.'}
      width="medium"
      onClose={onClose}
      footer={
        <Link href="/homebrew/new/creatures" className={buttonClasses('link')}>
          Make your own creature
        </Link>
      }
    >
      <TextField
        hideLabel
        label="Search creatures"
        placeholder="Search"
        type="search"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div role="group" aria-label="Kind of creature" className="my-2 flex flex-wrap gap-1">
        {Object.keys(SHELVES).map((name) => (
          <Chip
            key={name}
            pressed={name === shelf && !search.trim()}
            onClick={() => {
              setShelf(name);
              setSearch('');
            }}
          >
            {name}
          </Chip>
        ))}
      </div>
      <ul className="divide-y">
        {shown.map((creature) => (
          <CreatureRow key={creature.id} creature={creature} sheet={sheet} />
        ))}
      </ul>
      {more}
      {shown.length === 0 && <Hint role="status">{hasCreatures ? 'Nothing matches.' : 'Loading…'}</Hint>}
    </Dialog>
  );
}
