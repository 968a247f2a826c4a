import { useState, type ReactElement } from 'react';
import { copyingCost, moneyText, optionsOf, wealthOf, type ChoiceState, type Power } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { spellRank } from '@/ui/entries/entryText';
import { TextField } from '@/ui/fields';
import { bestMatches } from '@/ui/search';
import { Hint } from '@/ui/Section';
import { usePaged } from '@/ui/usePaged';
import { counted } from '@/ui/words';
import { useView } from '../context';

/** Copies a spell that was found into a book, for its price and time. */
export default function CopyDialog({ book, onClose }: { book: ChoiceState; onClose: () => void }): ReactElement {
  const { dispatch } = useApp();
  const { sheet } = useView();
  const [search, setSearch] = useState('');
  const lacking = [...optionsOf(book, sheet)].flatMap(({ entry, picked, blocked }) =>
    picked > 0 || blocked ? [] : (entry as Power),
  );
  const [found, more] = usePaged(bestMatches(lacking, search, ({ name, spell }) => [name, spell && spellRank(spell)]));
  return (
    <Dialog
      title="Copy a spell"
      subtitle={`You have ${moneyText(wealthOf(sheet.character, sheet.rulebook))}.`}
      onClose={onClose}
    >
      <TextField
        type="search"
        label="Find a spell"
        hideLabel
        placeholder="Find a spell"
        data-autofocus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul className="divide-y">
        {found.map((power) => {
          const { id, name, spell } = power;
          const { priceCp, hours } = copyingCost(book, power, sheet);
          return (
            <li key={id} className="flex items-center gap-2 py-1">
              <span className="min-w-0 flex-1 leading-tight">
                <b className="font-semibold">{name}</b>{' '}
                <span className="block text-xs text-muted">
                  {[spell && spellRank(spell), hours > 0 && counted(hours, 'hour')].filter(Boolean).join(' · ')}
                </span>
              </span>
              <Button
                aria-label={`Copy ${name} for ${moneyText(priceCp)}`}
                onClick={() => dispatch({ type: 'copyPower', choice: book.key, power: id }).ok && onClose()}
              >
                {moneyText(priceCp)}
              </Button>
            </li>
          );
        })}
      </ul>
      {more}
      {found.length === 0 && <Hint className="mt-2">No spell that you could copy has that name.</Hint>}
    </Dialog>
  );
}
