import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { capitalize, nounOf, type Character, type List, type PackFile, type Rulebook } from '@/engine';
import { isRecord } from '@/files';
import { useApp } from '@/store/hooks';
import { IconButton } from '@/ui/Button';
import { sentenceFor } from '@/ui/forms/sentences';
import { typed } from '@/ui/forms/spec';
import { Icon } from '@/ui/Icon';
import { Menu, type MenuItem } from '@/ui/Menu';
import { stepFor } from '@/ui/stepFor';
import { Tag } from '@/ui/Tag';
import { follows, isWellFormed, keyOf } from '@/ui/packs/packs';
import { isEffectOf, RULE_LISTS, usersOf } from '@/ui/packs/usage';
import { addressOf } from './addresses';
import { deleteEntry } from './deleting';
import { inTheBin, namesOf } from './everyone';
import { kindOf } from './kinds';
import { editStep } from './tasks';

/** One entry as its pack's file holds it. */
export interface Row {
  list: List;
  row: unknown;
  /** Its place in its list, from 1. */
  number: number;
  name: string;
}

interface EntryRowProps extends Row {
  pack: PackFile;
  /** The rules with this pack last, so that only a fault keeps one of its entries out. */
  rulebook: Rulebook;
  builtIn: Rulebook;
  characters: Character[];
}

function isSetAside({ list, row, pack, rulebook }: EntryRowProps): boolean {
  if (!isWellFormed(list, row)) return true;
  const isOurs = (entry: object = {}): boolean => {
    const origin = rulebook.origins.get(entry);
    return origin?.standing === 'homebrew' && origin.pack.id === pack.id;
  };
  if (list === 'effects') return !rulebook.effects.some((effect) => isOurs(effect) && isEffectOf(effect, row));
  return !isOurs(rulebook[list].get(keyOf(list, row) ?? ''));
}

/** An entry in a pack's list: what it is, who uses it, and what can be done with it. */
export function EntryRow(props: EntryRowProps): ReactElement {
  const app = useApp();
  const { list, row, number, name, pack, rulebook, builtIn, characters } = props;
  const [, navigate] = useLocation();
  const draft = isRecord(row) ? row : {};
  const key = keyOf(list, row) ?? '';
  const kind = kindOf(list, row, builtIn);
  const users = usersOf(app, characters, pack, list, row);
  const isBad = isSetAside(props);
  const replaces = list !== 'effects' && builtIn[list].has(key);
  const edit = `${addressOf(pack)}/edit/${list}/${editStep(pack, list, row, number)}`;
  const items = (): MenuItem[] => {
    const canCopy = !isBad && list !== 'effects' && list !== 'saleRates';
    // Nothing reaches those in the bin, or those with a different copy of the pack.
    const followers = users.filter((one) => !inTheBin(app).includes(one) && follows(one, pack));
    const canStop = followers.length > 0 && (replaces || RULE_LISTS.includes(list));
    const who = (some: Character[]): string => (some.length > 2 ? `${some.length} characters` : namesOf(some));
    return [
      { label: isBad ? 'Mend' : 'Edit', run: () => navigate(edit) },
      canCopy && { label: 'Make a copy', run: () => navigate(`${addressOf(pack)}/copy/${list}/${stepFor(key)}`) },
      canStop && {
        label: `Delete, and stop it for ${who(followers)}`,
        run: () => deleteEntry(app, pack.id, list, row, name, true),
      },
      {
        label: users.length > 0 ? `Delete, and let ${who(users)} keep it` : 'Delete',
        run: () => deleteEntry(app, pack.id, list, row, name),
      },
    ].filter((item) => item !== false);
  };
  const gist = [
    list === 'effects'
      ? sentenceFor('effects', draft, { rulebook })
      : list === 'items' || list === 'powers'
        ? kind.title
        : capitalize(nounOf(list)),
    list === 'words' && `${capitalize(typed(draft.ability))} ${typed(draft.score)}`,
    replaces && 'replaces the built-in one',
    users.length > 0 && `used by ${namesOf(users)}`,
  ];
  return (
    <li className="flex items-center gap-1">
      <Link
        href={edit}
        className="flex min-h-12 min-w-0 flex-1 items-center gap-2.5 rounded-lg px-1.5 py-1 hover:bg-hover"
      >
        <Icon icon={typed(draft.icon)} fallback={kind} className="size-7 text-accent" />
        <span className="min-w-0 flex-1 font-medium">
          {name} <span className="block text-xs font-normal text-muted">{gist.filter(Boolean).join(' · ')}</span>
        </span>
        <Tag tone="bad">{isBad && 'Set aside'}</Tag>
      </Link>
      <Menu label={name} items={items}>
        {(trigger) => <IconButton glyph="more" label={`More for ${name}`} {...trigger} />}
      </Menu>
    </li>
  );
}
