import type { ReactElement } from 'react';
import { activitiesOf, describeItem, everyItem, pounds, stackName, totalWeight, type Owned } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button, IconButton } from '@/ui/Button';
import { choiceTitle } from '@/ui/choices/choiceText';
import { Icon } from '@/ui/Icon';
import { itemMenu } from '@/ui/items/itemMenu';
import { Menu } from '@/ui/Menu';
import { activityRow } from '../actions/activityRows';
import { ActButton } from '../actions/RowView';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { useRows } from '../parts/useRows';
import { itemChoices } from '../prepare/changeable';
import { Prepare } from '../prepare/Prepare';
import { ItemButton } from './ItemButton';

interface ItemsProps {
  list: readonly Owned[];
  isLoot?: boolean;
}

/** The items that are drawn, at any depth. */
type Shown = { shown: ReadonlySet<Owned> };

function ItemRow({ owned, isLoot, shown }: { owned: Owned; isLoot?: boolean } & Shown): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const view = describeItem(owned, sheet.rulebook);
  const weight = totalWeight(owned, sheet.rulebook);
  const use = activitiesOf(sheet).find(
    ({ source, activity, blocked }) => source.item?.owned === owned && !activity.when && !blocked,
  );
  const [asked] = itemChoices(sheet, owned.id);
  const row = use && activityRow(use, sheet);
  return (
    <li>
      <div className="flex items-center justify-end gap-x-2 max-[16rem]:flex-wrap">
        <Icon icon={view.icon} className="size-4 text-accent" />
        <span className="min-w-0 flex-1 max-[16rem]:basis-20">
          <ItemButton view={view} owned={owned} />
        </span>
        {weight > 0 && <span className="text-xs whitespace-nowrap text-muted">{pounds(weight)}</span>}
        {row?.buttons[0] && <ActButton row={row} button={row.buttons[0]} className="my-px" />}
        {isLoot && (
          <Button
            aria-label={`Pick up ${view.name}`}
            onClick={() => app.dispatch({ type: 'moveItem', id: owned.id, to: { place: 'auto' } })}
          >
            Pick up
          </Button>
        )}
        <Menu label={stackName(view)} items={() => itemMenu(app, owned.id)}>
          {(trigger) => (
            <IconButton glyph="more" label={`More: ${stackName(view)}`} data-focus={owned.id} {...trigger} />
          )}
        </Menu>
      </div>
      {asked && (
        <Opener
          className="ml-6 text-xs"
          dialog={(close) => (
            <Prepare title={view.name} choicesOf={(now) => itemChoices(now, owned.id)} onClose={close} />
          )}
        >
          {choiceTitle(asked)}: {asked.picks.map(({ source, id }) => source?.entry.name ?? id).join(', ') || 'choose'}
        </Opener>
      )}
      {owned.note && <p className="pl-6 text-xs whitespace-pre-line text-muted italic">{owned.note}</p>}
      {owned.contents && (
        <div className="ml-2 border-l pl-3">
          <ItemList list={owned.contents} shown={shown} />
        </div>
      )}
    </li>
  );
}

function ItemList({ list, isLoot, shown }: ItemsProps & Shown): ReactElement {
  return <ul>{list.map((owned) => shown.has(owned) && <ItemRow key={owned.id} {...{ owned, isLoot, shown }} />)}</ul>;
}

/** Some items, each with its likeliest use and a menu of all that can be done with it. */
export function Items({ list, isLoot }: ItemsProps): ReactElement {
  const [shown, more] = useRows([...everyItem(list)]);
  return (
    <>
      <ItemList {...{ list, isLoot }} shown={new Set(shown)} />
      {more}
    </>
  );
}
