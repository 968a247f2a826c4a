import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import {
  capitalize,
  figure,
  LISTS,
  memo,
  nounOf,
  plainWords,
  type ListName,
  type PackFile,
  type Rulebook,
} from '@/engine';
import { useCharacter, useRules } from '@/store/hooks';
import { buttonClasses } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Select, TextField } from '@/ui/fields';
import { typed, type Draft } from '@/ui/forms/spec';
import { Icon } from '@/ui/Icon';
import { bestMatches } from '@/ui/search';
import { Hint } from '@/ui/Section';
import { stepFor } from '@/ui/stepFor';
import { nameOf } from '@/ui/packs/packs';
import { addressOf } from './addresses';
import { kindOf, KINDS } from './kinds';

interface Original {
  list: ListName;
  key: string;
  name: string;
  sort: string;
  icon: string;
}

const originalsOf = memo((builtIn: Rulebook): Original[] =>
  LISTS.flatMap((list) =>
    [...(builtIn[list] as ReadonlyMap<string, Draft>)].map(([key, entry]) => {
      const kind = list === 'stats' ? KINDS.stats : kindOf(list, entry, builtIn);
      const sort = entry.ability ? `${typed(entry.ability)} word` : kind === KINDS[list] ? nounOf(list) : kind.title;
      const variety = list === 'traits' ? ` (${plainWords(typed(entry.kind))})` : '';
      return {
        list,
        key,
        name: nameOf(list, entry, builtIn),
        sort: capitalize(sort) + variety,
        icon: typed(entry.icon) || kind.icon,
      };
    }),
  ).sort((one, other) => one.name.localeCompare(other.name)),
);

const MOST_SHOWN = 40;

/** Finds a built-in entry to start from. */
export function CopyDialog({ pack, onClose }: { pack?: PackFile; onClose: () => void }): ReactElement {
  const builtIn = useRules((rules) => rules.library)({ ruleset: useCharacter().ruleset });
  const [search, setSearch] = useState('');
  const [only, setOnly] = useState('');
  const originals = originalsOf(builtIn).filter(({ list }) => only === '' || only === list);
  const found = bestMatches(originals, search, ({ name, sort }) => [name, sort]);
  return (
    <Dialog
      title="Start from a built-in entry"
      subtitle="A copy stands beside the original. A replacement takes its place wherever the pack is on."
      width="medium"
      onClose={onClose}
    >
      <div className="mb-2 grid grid-cols-[3fr_2fr] gap-2">
        <TextField
          label="Search"
          type="search"
          data-autofocus
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Select label="Kind" value={only} onChange={({ target }) => setOnly(target.value)}>
          <option value="">Anything</option>
          {LISTS.map((list) => (
            <option key={list} value={list}>
              {capitalize(nounOf(list))}
            </option>
          ))}
        </Select>
      </div>
      <ul className="divide-y">
        {found.slice(0, MOST_SHOWN).map(({ list, key, name, sort, icon }) => (
          <li key={`${list} ${key}`} className="flex items-center gap-2 py-1.5">
            <Icon icon={icon} className="size-6 text-muted" />
            <span className="min-w-0 flex-1">
              {name} <span className="block text-xs text-muted">{sort}</span>
            </span>
            {(list === 'saleRates' ? ['Replace'] : ['Copy', 'Replace']).map((verb) => (
              <Link
                key={verb}
                href={`${addressOf(pack)}/${verb.toLowerCase()}/${list}/${stepFor(key)}`}
                aria-label={`${verb} ${name}, ${sort.toLowerCase()}`}
                className={buttonClasses()}
              >
                {verb}
              </Link>
            ))}
          </li>
        ))}
      </ul>
      <Hint role="status" className="mt-2">
        {found.length === 0 && 'Nothing matches.'}
        {found.length > MOST_SHOWN && `${figure(found.length - MOST_SHOWN)} more. Search to find them.`}
      </Hint>
    </Dialog>
  );
}
