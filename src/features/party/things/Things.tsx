import { useState, type ReactElement } from 'react';
import {
  describeItem,
  everyItem,
  inventoryOf,
  pounds,
  stackName,
  totalWeight,
  type Owned,
  type Rulebook,
} from '@/engine';
import { STASH } from '@/party';
import type { App } from '@/store/app';
import { useGift } from '@/store/giving';
import { useApp } from '@/store/hooks';
import { send, tryRequest } from '@/store/party/sending';
import { IconButton } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Draggable, useDropZone } from '@/ui/drag';
import { Icon } from '@/ui/Icon';
import { Menu, type MenuItem } from '@/ui/Menu';
import { usePaged } from '@/ui/usePaged';
import { useDialog, type Opening } from '../Opens';
import { useSitting, type Sitting } from '../sitting';
import { moveTo, type Payload, type Target } from './dragRules';
import { ThingDialog } from './ThingDialog';

const MOST_CONTAINERS = 8;

/** The ways to repack something in the stash that its rules allow. */
function stashPlaces(app: App, sitting: Sitting, payload: Payload): MenuItem[] {
  const { stash } = sitting.party;
  const rulebook = app.rulebookOf(stash);
  const parent = inventoryOf(stash).get(payload.id)?.parent?.owned;
  const line = (label: string, place: Target['place'], icon?: string): MenuItem => ({
    label,
    icon,
    run: () => moveTo(app, sitting, payload, { holder: STASH, place }),
  });
  const bags = [...everyItem(stash.stash)]
    .filter((bag) => bag !== parent && describeItem(bag, rulebook).definition.container)
    .slice(0, 2 * MOST_CONTAINERS)
    .flatMap((bag) => {
      const to = { place: 'container', id: bag.id } as const;
      const fits = tryRequest(app, sitting.table, {
        type: 'inStash',
        move: { type: 'moveItem', id: payload.id, to },
      }).ok;
      const { name, icon } = describeItem(bag, rulebook);
      return fits ? line(name, to, icon) : [];
    });
  const lines = [...(parent ? [line('The stash, loose', undefined)] : []), ...bags.slice(0, MOST_CONTAINERS)];
  return lines.length > 0 ? [{ heading: 'Move to' }, ...lines] : [];
}

function menuOf(app: App, sitting: Sitting, payload: Payload, open: (opening: Opening) => void): MenuItem[] {
  const { holder, id } = payload;
  const party = sitting.party.id;
  const character = sitting.table.characters.get(holder)?.id;
  const gift = character === undefined ? { id, party } : { id, character };
  const give = { label: 'Give to…', run: () => useGift.of(app).setState({ gift }) };
  if (holder !== STASH)
    return [give, { label: 'Put in the party’s stash', run: () => moveTo(app, sitting, payload, { holder: STASH }) }];
  return [
    give,
    { label: 'Name and note…', run: () => open((close) => <ThingDialog id={id} onClose={close} />) },
    { label: 'Discard', run: () => void send(app, party, { type: 'inStash', move: { type: 'discard', id } }) },
    ...stashPlaces(app, sitting, payload),
  ];
}

interface ThingsProps {
  holder: string;
  list: readonly Owned[];
  rulebook: Rulebook;
}

function Bag({
  holder,
  owned,
  name,
  children,
}: {
  holder: string;
  owned: Owned;
  name: string;
  children: ReactElement;
}): ReactElement {
  const zone = useDropZone<Target>({ target: { holder, place: { place: 'container', id: owned.id } }, label: name });
  return (
    <li ref={zone} className="rounded-lg">
      {children}
    </li>
  );
}

function Thing({ holder, owned, rulebook }: Omit<ThingsProps, 'list'> & { owned: Owned }): ReactElement {
  const app = useApp();
  const sitting = useSitting();
  const [shown, open] = useDialog();
  const [isOpen, setOpen] = useState(holder === STASH);
  const view = describeItem(owned, rulebook);
  const [payload, name, weight] = [{ holder, id: owned.id }, stackName(view), totalWeight(owned, rulebook)];
  const row = (
    <>
      <div className="flex items-center">
        <Menu label={name} items={() => menuOf(app, sitting, payload, open)}>
          {(trigger) => (
            <Draggable
              {...trigger}
              cargo={{ payload, label: name, icon: view.icon }}
              className="flex min-h-tap min-w-0 flex-1 items-center gap-2 rounded-lg px-1 text-left -outline-offset-2 hover:bg-hover"
            >
              <Icon icon={view.icon} className={cx('size-5', view.rarity ? 'text-magic' : 'text-accent')} />
              <span className="min-w-0 flex-1">
                {name}
                {owned.note && <span className="line-clamp-2 text-xs text-muted italic"> {owned.note}</span>}
              </span>{' '}
              {weight > 0 && <span className="text-xs whitespace-nowrap text-muted">{pounds(weight)}</span>}
            </Draggable>
          )}
        </Menu>
        {owned.contents && (
          <IconButton
            glyph={isOpen ? 'down' : 'right'}
            label={`Contents of ${view.name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {owned.contents && isOpen && (
        <div className="ml-3 border-l pl-2">
          <Things holder={holder} list={owned.contents} rulebook={rulebook} />
        </div>
      )}
      {shown}
    </>
  );
  return view.definition.container ? <Bag {...{ holder, owned, name: view.name }}>{row}</Bag> : <li>{row}</li>;
}

/** Some items to any depth. Each can be dragged or has a menu, and each container takes a drop. */
export function Things({ holder, list, rulebook }: ThingsProps): ReactElement {
  const [shown, more] = usePaged(list);
  return (
    <>
      <ul>
        {shown.map((owned) => (
          <Thing key={owned.id} {...{ holder, owned, rulebook }} />
        ))}
      </ul>
      {more}
    </>
  );
}
