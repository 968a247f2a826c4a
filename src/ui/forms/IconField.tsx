import { useState, type ReactElement } from 'react';
import names from 'virtual:icon-names';
import { memo, nameFromId, type Rulebook } from '@/engine';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { TextField } from '../fields';
import { Icon } from '../Icon';
import { bestMatches } from '../search';
import { Hint } from '../Section';
import { usePaged } from '../usePaged';
import { useForm } from './context';
import { Group } from './Group';
import { typed, type EditorProps } from './spec';

const PAGE = 72;

/** An icon is also found by the things that have it, so that "armor" finds the breastplate. */
const usersOf = memo(({ items, powers, words }: Rulebook): Map<string | undefined, string> => {
  const users = new Map<string | undefined, string>();
  for (const { icon, name } of [...items.values(), ...powers.values(), ...words.values()])
    users.set(icon, `${users.get(icon) ?? ''} ${name}`);
  return users;
});

function IconDialog({ onPick, onClose }: { onPick: (icon?: string) => void; onClose: () => void }): ReactElement {
  const users = usersOf(useForm().rulebook);
  const [search, setSearch] = useState('');
  const [found, more] = usePaged(
    bestMatches(names, search, (name) => [name, users.get(name)]),
    PAGE,
  );
  const footer = (
    <>
      {more}
      <Button onClick={() => onPick()}>No icon</Button>
    </>
  );
  return (
    <Dialog title="Choose an icon" width="medium" onClose={onClose} footer={footer}>
      <TextField
        label="Search icons"
        type="search"
        data-autofocus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(3rem,1fr))] gap-1">
        {found.map((name) => (
          <Button key={name} className="h-12 px-0!" aria-label={nameFromId(name)} onClick={() => onPick(name)}>
            <Icon icon={name} className="size-8" />
          </Button>
        ))}
      </div>
      {found.length === 0 && <Hint>No icon matches. Try a plainer word, such as sword or fire.</Hint>}
    </Dialog>
  );
}

/** A picture, from those that the app has. */
export function IconField({ label, error, value, onChange }: EditorProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const icon = typed(value);
  const pick = (picked?: string): void => {
    onChange(picked);
    setOpen(false);
  };
  return (
    <Group {...{ label, error }}>
      <Button aria-haspopup="dialog" className="w-full" onClick={() => setOpen(true)}>
        {icon && <Icon icon={icon} />} {icon ? 'Change icon' : 'Choose an icon'}
      </Button>
      {isOpen && <IconDialog onPick={pick} onClose={() => setOpen(false)} />}
    </Group>
  );
}
