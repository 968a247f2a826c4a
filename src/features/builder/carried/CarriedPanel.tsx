import type { ReactElement } from 'react';
import { describeItem, findsOf, firstClass, leftBehind, moneyText, wealthOf, type Owned, type Sheet } from '@/engine';
import type { App } from '@/store/app';
import { useApp, useSheet } from '@/store/hooks';
import { Button, IconButton } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { useDropZone } from '@/ui/drag';
import { Icon } from '@/ui/Icon';
import { Menu, type MenuItem } from '@/ui/Menu';
import { Hint, Section } from '@/ui/Section';
import { BagView, Found, ItemTable, KitOffer, Later, Stable } from '../later';
import { useView, useViewActions, viewActions } from '../view';
import type { List } from './rows';

const CARRIED: List = { place: 'carried' };
const STASH: List = { place: 'stash' };

const findLoot = (app: App, table?: string): void =>
  runDeferred(app, () => app.loadRules().then(() => app.dispatch({ type: 'findLoot', seed: app.newSeed(), table })));

function outfits(app: App): MenuItem[] {
  const { character, rulebook } = app.currentSheet();
  const lines = (firstClass(character, rulebook)?.concepts ?? []).map(({ id, name }) => ({
    label: name,
    run: () => app.dispatch({ type: 'wearOutfit', concept: id }),
  }));
  return lines.length > 0 ? [{ heading: 'Wear an outfit' }, ...lines] : [];
}

const gearMenu = (app: App): MenuItem[] => [
  { label: 'Make a one-off item…', run: () => viewActions(app).openDialog('oneOff', {}) },
  { label: 'Add a pet, mount or vehicle…', run: () => viewActions(app).openDialog('creatures', {}) },
  { label: 'Money and weight rules…', run: () => viewActions(app).openDialog('purse', {}) },
  ...outfits(app),
  { heading: 'Find loot of one kind' },
  ...findsOf(app.currentSheet().rulebook).map(({ id, name, icon }) => ({
    label: name,
    icon,
    run: () => findLoot(app, id),
  })),
];

/** What is inside something worn or held, such as a satchel in the hand, is packed and unpacked here too. */
const withEquippedBags = ({ character: { carried, worn, held }, rulebook }: Sheet): readonly Owned[] => {
  const bags = [...worn, ...held].filter(
    (owned) => owned.contents?.length || describeItem(owned, rulebook).definition.container,
  );
  return bags.length > 0 ? [...carried, ...bags] : carried;
};

function Bags({ sheet }: { sheet: Sheet }): ReactElement {
  const zone = useDropZone({ id: 'carried', target: CARRIED, label: 'Carried, loose' });
  const items = withEquippedBags(sheet);
  return (
    <div ref={zone} className="-m-1 flex min-h-24 flex-1 flex-col rounded-xl p-1">
      {items.length > 0 && (
        <Later>
          <BagView
            items={items}
            home={CARRIED}
            zone="carried"
            className="max-h-[160dvh] md:max-h-[max(24rem,100dvh-26rem)]"
          />
        </Later>
      )}
      <Hint data-testid="loose" className="grid min-h-8 flex-1 shrink-0 place-items-center px-2 text-center">
        {items.length > 0 ? 'Drop here to carry it loose' : 'Drop a satchel or a box here.'}
      </Hint>
    </div>
  );
}

function Stash({ items }: { items: readonly Owned[] }): ReactElement {
  const zone = useDropZone({ id: 'stash', target: STASH, label: 'The stash' });
  return (
    <div
      ref={zone}
      role="group"
      aria-label="Stash"
      className="mt-2 shrink-0 rounded-xl border border-dashed border-edge/60 p-1.5"
    >
      <Hint className="px-1">
        <span className="font-semibold">Stash</span> · left behind, and weightless
      </Hint>
      {items.length > 0 && (
        <Later>
          <BagView items={items} home={STASH} zone="stash" className="max-h-36" />
        </Later>
      )}
    </div>
  );
}

/** All that is neither worn nor held: bags, loot, the stash and the purse. It can also list everything as a table. */
export function CarriedPanel(): ReactElement {
  const app = useApp();
  const { openDialog, setView } = useViewActions();
  const sheet = useSheet();
  const { character, rulebook } = sheet;
  const table = useView((view) => view.table);
  const aside = (
    <>
      <Button look="quiet" onClick={() => setView({ table: !table })}>
        {table ? 'Bags' : 'Table'}
      </Button>
      <Button look="quiet" aria-label="Find loot" onClick={() => findLoot(app)}>
        Loot
      </Button>
      <Menu label="More about gear" items={() => gearMenu(app)}>
        {(trigger) => <IconButton glyph="more" label="More about gear" {...trigger} />}
      </Menu>
    </>
  );
  return (
    <Section
      framed
      title={table ? 'Everything owned' : 'Carried'}
      aside={aside}
      className="flex flex-col px-2.5 pt-1.5 pb-1"
    >
      <Later meanwhile={null}>
        <KitOffer sheet={sheet} />
        <Found sheet={sheet} />
      </Later>
      {table ? (
        <Later>
          <ItemTable />
        </Later>
      ) : (
        <>
          <Bags sheet={sheet} />
          {character.allies && (
            <Later meanwhile={null}>
              <Stable sheet={sheet} />
            </Later>
          )}
          <Stash items={leftBehind(character)} />
        </>
      )}
      <Button look="quiet" className="mt-1 shrink-0 justify-start! text-xs" onClick={() => openDialog('purse', {})}>
        <Icon icon="two-coins" className="size-4 text-accent" />
        Purse: {moneyText(wealthOf(character, rulebook))} · {character.options?.paying ? 'paying' : 'building is free'}
      </Button>
    </Section>
  );
}
