import type { ReactElement } from 'react';
import type { Character, Target } from '@/engine';
import { useApp, useCharacterUndo, useOpenCharacter } from '@/store/hooks';
import { cx } from '@/ui/classes';
import { DragArea, DragScroll, useDropZone } from '@/ui/drag';
import { Section } from '@/ui/Section';
import { useMediaQuery } from '@/ui/useMediaQuery';
import './builder.css';
import { CarriedPanel } from './carried/CarriedPanel';
import { Catalog } from './catalog/Catalog';
import { AbilitySockets } from './character/AbilitySockets';
import { Identity } from './character/Identity';
import { PowersPanel } from './character/PowersPanel';
import { dragRules } from './dragRules';
import { Starts } from './guide/Starts';
import { ChoiceCards, DialogHost, Guide, Later, NextSteps } from './later';
import { KeyNumberBar } from './live/KeyNumbers';
import { LiveSheet } from './live/LiveSheet';
import { Trailing } from './Trailing';
import { useView } from './view';
import { WornPanel } from './worn/WornPanel';

function Gear(): ReactElement {
  const table = useView((view) => view.table);
  return (
    <div
      data-shows="figure"
      className={cx('grid grid-cols-1 gap-2.5', !table && '@2xl:grid-cols-[minmax(0,1.7fr)_minmax(16.5rem,1fr)]')}
    >
      {!table && <WornPanel />}
      <CarriedPanel />
    </div>
  );
}

/** A name alone is no start yet, so nothing moves while it is typed. */
const isUntouched = ({ classes, species, background, innate, worn, held, carried, powers }: Character): boolean =>
  !species &&
  !background &&
  [classes, Object.values(innate).filter(Boolean), worn, held, carried, powers].every((list) => list.length === 0);

function Workbench({ isWide }: { isWide: boolean }): ReactElement {
  const zone = useDropZone<Target>({ target: { place: 'auto' }, label: 'The character', backdrop: true });
  const id = useOpenCharacter(({ character }) => character.id);
  const isEmpty = useOpenCharacter(({ character }) => isUntouched(character));
  const isGuided = useView(({ guided }) => guided === id);
  return (
    <div
      ref={zone}
      data-guided={isGuided || undefined}
      className="@container relative min-w-0 scroll-pt-28 md:overflow-y-auto"
    >
      <div className="sticky top-0 z-20">
        {isGuided ? (
          <Later>
            <Guide key={id} />
          </Later>
        ) : (
          !isWide && !isEmpty && <KeyNumberBar />
        )}
      </div>
      <DragScroll className="grid grid-cols-1 gap-2.5 p-2.5 wide:p-3.5">
        {!isGuided && isEmpty && <Starts />}
        <Identity isGuided={isGuided} />
        {!isGuided && !isEmpty && (
          <div className="grid min-h-11.5 grid-cols-1">
            <Later meanwhile={null}>
              <NextSteps />
            </Later>
          </div>
        )}
        <AbilitySockets />
        <Gear />
        <Trailing panel={PowersPanel} />
        <Section framed title="Origin and training">
          <Later>
            <Trailing panel={ChoiceCards} />
          </Later>
        </Section>
        {!isWide && <LiveSheet className="rounded-xl" />}
      </DragScroll>
    </div>
  );
}

/** The builder: the catalog, the character and the live sheet, on one screen. */
export function Builder(): ReactElement {
  const app = useApp();
  useCharacterUndo();
  const isWide = useMediaQuery('(width >= 75rem)');
  return (
    <DragArea rules={dragRules(app)}>
      <div className="builder grid min-h-0 flex-1 grid-cols-1 md:grid-cols-[min(17.5rem,38vw)_1fr] md:grid-rows-1 wide:grid-cols-[clamp(min(17.5rem,30vw),21vw,22rem)_1fr_clamp(min(17rem,30vw),22vw,23rem)]">
        <Catalog />
        <Workbench isWide={isWide} />
        {isWide && <LiveSheet withKeyNumbers className="overflow-y-auto" />}
      </div>
      <DialogHost />
    </DragArea>
  );
}
