import { lazy, type ReactElement } from 'react';
import {
  allyName,
  describeItem,
  inventoryOf,
  leftBehind,
  loadOf,
  stackName,
  statOf,
  type Owned,
  type Place,
  type Rulebook,
  type Sheet,
} from '@/engine';
import { buttonClasses } from '@/ui/Button';
import { Deferred } from '@/ui/Deferred';
import { CharacterFigure } from '@/ui/figure/CharacterFigure';
import { Hint, Section } from '@/ui/Section';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { StatButton, StatNumber } from '../parts/StatButton';
import { Items } from './Items';
import { PLACE_TITLES } from './placeTitles';
import { Purse } from './Purse';

const AddGearDialog = lazy(() => import('./AddGearDialog'));

const addGear = (close: () => void): ReactElement => (
  <Deferred onMissing={close}>
    <AddGearDialog onClose={close} />
  </Deferred>
);

/** `Satchel (Book, Rations ×3)`, with any marks and notes. */
function inventoryText(list: readonly Owned[], rulebook: Rulebook): string {
  const one = (owned: Owned): string => {
    const view = describeItem(owned, rulebook);
    const marks = [view.badge, owned.attuned && 'attuned', owned.note].filter(Boolean).join('; ');
    const inside = inventoryText(owned.contents ?? [], rulebook);
    return [stackName(view), marks && `[${marks}]`, inside && `(${inside})`].filter(Boolean).join(' ');
  };
  return list.map(one).join(', ');
}

/** Each place that has items, and each ally that carries some. */
function placesOf({ character, rulebook }: Sheet): { key: string; title: string; list: readonly Owned[] }[] {
  const lists = { ...character, stash: leftBehind(character) };
  return [
    ...Object.entries(PLACE_TITLES).map(([key, title]) => ({ key, title, list: lists[key as Place] })),
    ...(character.allies ?? []).map((ally) => ({
      key: `ally:${ally.id}`,
      title: `With ${allyName(ally, rulebook)}`,
      list: loadOf(character, ally.id),
    })),
  ].filter(({ list }) => list.length > 0);
}

/** The figure, the load, the money and every item. A document runs the items together, to save room. */
export function Gear(): ReactElement {
  const { sheet, readOnly } = useView();
  const { character, rulebook } = sheet;
  const places = placesOf(sheet);
  const attuned = [...inventoryOf(character).values()].filter(({ owned }) => owned.attuned).length;
  return (
    <Section title="Gear" framed className="flow-root">
      <CharacterFigure
        {...{ character, rulebook }}
        className={readOnly ? 'float-right ml-2 w-20 print:w-24' : 'float-right ml-3 w-16 max-[20rem]:hidden xl:hidden'}
      />
      <div className="flex flex-wrap items-center gap-x-4">
        <span>
          Load <StatButton stat={statOf(sheet, 'carriedWeight')} className="font-bold" /> of{' '}
          <StatButton stat={statOf(sheet, 'weightLimit')} />
        </span>
        <StatButton stat={statOf(sheet, 'dragLimit')} className="print:hidden">
          Drag or lift <StatNumber stat={statOf(sheet, 'dragLimit')} />
        </StatButton>
        <span>
          Attuned <b>{attuned}</b> of <StatButton stat={statOf(sheet, 'attunementLimit')} />
        </span>
        <Purse />
      </div>
      {sheet.shape && sheet.shape.gear !== 'wear' && <Hint>None of your gear works until you change back.</Hint>}
      {!readOnly && (
        <Opener bare className={`${buttonClasses()} mt-1 bg-raised font-semibold`} dialog={addGear}>
          Buy or take gear
        </Opener>
      )}
      {places.map(({ key, title, list }) =>
        readOnly ? (
          <p key={key} className="mt-1">
            <b>{title}:</b> {inventoryText(list, rulebook)}
          </p>
        ) : (
          <Section key={key} title={title} level="h3" className="clear-both mt-3">
            <Items list={list} isLoot={key === 'found'} />
          </Section>
        ),
      )}
      {places.length === 0 && <Hint>Nothing yet.</Hint>}
    </Section>
  );
}
