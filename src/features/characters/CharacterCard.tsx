import { memo, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { rulesetName } from '@/content/rulesets';
import { displayName, tagline, type Character } from '@/engine';
import { useApp, useOpenCharacter } from '@/store/hooks';
import { IconButton } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { runDeferred } from '@/ui/Deferred';
import { Avatar } from '@/ui/figure/Avatar';
import { Menu, type MenuItem } from '@/ui/Menu';
import { Tag } from '@/ui/Tag';
import { exportCharacter } from './exporting';
import { togglePicked, usePicked } from './picked';
import { duplicate, moveToBin } from './rosterActions';
import { whenText } from '@/ui/words';

/** Makes the whole card the target of the link or label that has these classes. */
const COVERS_CARD = 'line-clamp-2 after:absolute after:inset-0 after:rounded-xl';

interface CardProps {
  character: Character;
  onAsk: (dialog: { kind: 'rename' | 'share' | 'export' | 'history'; character: Character }) => void;
}

/** One character of the roster. Pressing it opens them, or picks them while characters are being chosen to print. */
export const CharacterCard = memo(function CharacterCard({ character, onAsk }: CardProps): ReactElement {
  const app = useApp();
  const { id } = character;
  const [, navigate] = useLocation();
  const isOpen = useOpenCharacter((state) => state.character.id === id);
  const isPicked = usePicked(({ picked }) => picked?.includes(id));
  const rulebook = app.rulebookOf(character);
  const name = displayName(character);
  const edited = whenText(character.editedAt);
  const openSheet = (): void => {
    app.switchTo(id);
    navigate('/sheet');
  };
  const items = (): MenuItem[] => [
    { label: 'Open the sheet', run: openSheet },
    { label: 'Rename', run: () => onAsk({ kind: 'rename', character }) },
    { label: 'Duplicate', run: () => duplicate(app, character) },
    { label: 'History', run: () => onAsk({ kind: 'history', character }) },
    { label: 'Share', run: () => onAsk({ kind: 'share', character }) },
    { label: 'Export', run: () => runDeferred(app, () => exportCharacter(app, character)) },
    { label: 'PDF and other formats', run: () => onAsk({ kind: 'export', character }) },
    { label: 'Move to the bin', run: () => moveToBin(app, character) },
  ];
  return (
    <li
      className={cx(
        'relative flex gap-3 rounded-xl border bg-panel p-2 hover:bg-raised',
        (isPicked ?? isOpen) && 'border-accent',
      )}
    >
      <Avatar
        character={character}
        rulebook={rulebook}
        className="m-1 size-24 self-center ring-2 ring-gold max-[16rem]:hidden"
      />
      <div className="flex min-w-0 flex-1 flex-col py-1">
        <h2 className="font-display text-base leading-snug font-bold">
          {isPicked === undefined ? (
            <Link
              href="/"
              data-focus={`character ${id}`}
              onClick={() => app.switchTo(id)}
              className={cx(COVERS_CARD, '-outline-offset-2')}
            >
              {name}
            </Link>
          ) : (
            <label htmlFor={`pick-${id}`} className={cx(COVERS_CARD, 'cursor-pointer')}>
              {name}
            </label>
          )}
        </h2>
        <p className="line-clamp-3 text-muted">{tagline(character, rulebook)}</p>
        <p className="mt-auto flex flex-wrap items-center gap-x-2 gap-y-1 pt-1 text-xs text-muted">
          {rulesetName(character.ruleset)} · {edited}
          <Tag tone="good">{isOpen && 'Open now'}</Tag>
          <Tag tone="magic">{Boolean(character.packs?.length) && 'Homebrew'}</Tag>
        </p>
      </div>
      {isPicked === undefined ? (
        <Menu label={name} items={items}>
          {(trigger) => <IconButton glyph="more" label={`More for ${name}`} className="relative" {...trigger} />}
        </Menu>
      ) : (
        <input
          id={`pick-${id}`}
          type="checkbox"
          checked={isPicked}
          onChange={() => togglePicked(app, id)}
          className="relative m-1 size-6 shrink-0"
        />
      )}
    </li>
  );
});
