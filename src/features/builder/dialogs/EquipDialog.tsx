import type { ReactElement } from 'react';
import {
  apply,
  attackText,
  attackWith,
  derive,
  describeItem,
  gripOf,
  inventoryOf,
  isShield,
  itemKind,
  itemStrength,
  layerKey,
  pounds,
  signed,
  statOf,
  wornIn,
  type ItemView,
  type Move,
  type Owned,
  type Sheet,
} from '@/engine';
import { keyChangesText } from '@/store/changes';
import { useApp, useSheet } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { armorText } from '@/ui/entries/entryText';
import { Icon } from '@/ui/Icon';
import { Hint } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { usePaged } from '@/ui/usePaged';
import { type DialogProps, useViewActions } from '../view';

/** What an item would take the place of: the main hand's weapon, the shield, or the armor of its layer. */
function currentFor(view: ItemView, { character: { held, worn }, rulebook }: Sheet): Owned | undefined {
  if (view.type) return wornIn(worn, layerKey(view.type), rulebook)[0];
  return isShield(view) ? held.find((owned) => isShield(describeItem(owned, rulebook))) : gripOf(held, rulebook).main;
}

function comparison(owned: Owned, move: Move, sheet: Sheet): string {
  const { character, rulebook } = sheet;
  const view = describeItem(owned, rulebook);
  const current = currentFor(view, sheet);
  const result = apply(character, move, rulebook);
  if (!result.ok) return result.refusal.message;
  const after = derive(result.character, rulebook);
  const was = current && describeItem(current, rulebook);
  const [attack, wasAttack] = [attackWith(owned, after), current && attackWith(current, sheet)];
  const differences = [
    was && `Compared with ${was.name}: ${signed(itemStrength(view) - itemStrength(was))} strength`,
    attack && wasAttack && `${signed(attack.toHit.value - wasAttack.toHit.value)} to hit`,
    keyChangesText(sheet, after) || (view.armor && `Armor Class stays ${statOf(sheet, 'armorClass').value}`),
    ...after.problems.flatMap(({ item, message }) => (item === owned.id ? message : [])),
  ];
  return differences.filter(Boolean).join(' · ');
}

function Candidate({ owned, sheet }: { owned: Owned; sheet: Sheet }): ReactElement {
  const { dispatch } = useApp();
  const { closeDialog } = useViewActions();
  const view = describeItem(owned, sheet.rulebook);
  const isOn = sheet.character[view.type ? 'worn' : 'held'].includes(owned);
  const attack = attackWith(owned, sheet);
  const move: Move = {
    type: 'moveItem',
    id: owned.id,
    to: isOn ? { place: 'carried' } : view.armor ? { place: 'figure' } : { place: 'held', hand: 'main' },
  };
  return (
    <li className="flex items-center gap-3 py-2">
      <Icon icon={view.icon} className="size-7" />
      <div className="min-w-0 flex-1">
        <p>
          <span className="font-semibold">{view.name}</span> <Tag tone="good">{isOn && 'Equipped'}</Tag>
        </p>
        <Hint>
          {[
            view.armor ? armorText(view.armor) : attack && attackText(attack),
            `strength ${itemStrength(view)}`,
            pounds(view.weight),
          ].join(' · ')}
        </Hint>
        {!isOn && <p className="text-xs">{comparison(owned, move, sheet)}</p>}
      </div>
      <Button
        aria-label={`${isOn ? 'Unequip' : 'Equip'} ${view.name}`}
        onClick={() => dispatch(move).ok && closeDialog()}
      >
        {isOn ? 'Unequip' : 'Equip'}
      </Button>
    </li>
  );
}

const PAGE = 25;

/** The weapons or the armor that the character owns, each compared with what is equipped, the strongest first. */
export function EquipDialog({ kind }: DialogProps['equip']): ReactElement {
  const { closeDialog, showCatalog } = useViewActions();
  const sheet = useSheet();
  const { character, rulebook } = sheet;
  const isEquipped = (owned: Owned): number => Number(character.worn.includes(owned) || character.held.includes(owned));
  const owned = [...inventoryOf(character).values()]
    .flatMap((located) =>
      located.place !== 'found' &&
      itemKind(describeItem(located.owned, rulebook)) === kind &&
      located.owned.quantity !== 0
        ? located.owned
        : [],
    )
    .sort(
      (one, other) =>
        isEquipped(other) - isEquipped(one) ||
        itemStrength(describeItem(other, rulebook)) - itemStrength(describeItem(one, rulebook)),
    );
  const [shown, more] = usePaged(owned, PAGE);
  const footer = (
    <>
      <Button
        look="link"
        className="mr-auto"
        onClick={() =>
          showCatalog('Gear', {
            fit: kind === 'weapon' ? { hand: 'main', name: 'Main hand' } : undefined,
            search: kind === 'armor' ? 'armor' : '',
          })
        }
      >
        Find {kind === 'weapon' ? 'a weapon' : 'armor'} in the catalog
      </Button>
      <Button onClick={closeDialog}>Cancel</Button>
    </>
  );
  return (
    <Dialog
      title={kind === 'weapon' ? 'Equip a weapon' : 'Equip armor'}
      width="medium"
      footer={footer}
      onClose={closeDialog}
    >
      {owned.length === 0 && <p>You own no {kind} yet.</p>}
      <ul className="-my-2 divide-y">
        {shown.map((one) => (
          <Candidate key={one.id} owned={one} sheet={sheet} />
        ))}
      </ul>
      {more}
    </Dialog>
  );
}
