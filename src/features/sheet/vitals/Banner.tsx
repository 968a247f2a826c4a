import type { CSSProperties, ReactElement } from 'react';
import { displayName, hitPointsOf, knownClasses, statOf, type Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { IconButton } from '@/ui/Button';
import { Avatar } from '@/ui/figure/Avatar';
import { HealthBar } from '@/ui/HealthBar';
import { briefText } from '@/ui/stats/briefText';
import { setTray, useTable } from '../acts/table';
import { useView } from '../context';
import { FindButton } from '../find/FindButton';
import { StatButton, StatNumber } from '../parts/StatButton';
import { DeathSaves } from './DeathSaves';

/** A banner takes the color of the character's class. */
export const colorsOf = ({ character, rulebook }: Sheet): CSSProperties =>
  ({ '--crest': knownClasses(character, rulebook)[0]?.entry.color ?? '#4a4438' }) as CSSProperties;

const briefly = (value: number): string => briefText({ value, format: 'plain' });

/** The hit points that are left, with any temporary ones. */
export function Current({ className }: { className: string }): ReactElement {
  const { current, temporary } = hitPointsOf(useView().sheet);
  return (
    <>
      <b data-testid="hit-points" className={className}>
        {briefly(current)}
      </b>
      {temporary > 0 && (
        <b className="text-magic">
          {' '}
          +{briefly(temporary)}
          <span className="sr-only"> temporary</span>
        </b>
      )}
    </>
  );
}

/** What stays at the top of a narrow screen: who this is, their hit points and their armor. */
export function Banner(): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const { character, rulebook } = sheet;
  const hasMenu = useTable((table) => table.hasMenu ?? false);
  const armor = statOf(sheet, 'armorClass');
  return (
    <div style={colorsOf(sheet)} className="sheet-banner @container px-3 py-1.5">
      <div className="flex items-center justify-end gap-x-2.5 @max-[18rem]:flex-wrap">
        <Avatar {...{ character, rulebook }} className="size-12 border-2 border-gold @max-[18rem]:hidden" />
        <div className="relative min-w-0 flex-1 @max-[18rem]:basis-full">
          <h1 className="truncate font-display text-lg leading-6 font-bold">{displayName(character)}</h1>
          <button
            type="button"
            onClick={() => setTray(app, 'damage')}
            className="flex min-h-6 w-full items-center gap-2 whitespace-nowrap after:absolute after:inset-0"
          >
            <HealthBar of={hitPointsOf(sheet)} className="flex-1" />
            <span>
              <span className="sr-only">Hit points: </span>
              <Current className="text-lg leading-6" />{' '}
              <span className="text-muted">/ {briefly(hitPointsOf(sheet).max)}</span>
            </span>
          </button>
        </div>
        <StatButton stat={armor} bare className="paper sheet-shield w-11 shrink-0">
          <b className="font-display text-xl leading-none">
            <StatNumber isBoxed stat={armor} />
          </b>{' '}
          <span className="text-[0.625rem] text-muted">AC</span>
        </StatButton>
        <FindButton isSign />
        <IconButton
          glyph="menu"
          label="Menu"
          aria-expanded={hasMenu}
          className="-mx-1.5 text-ink! md:hidden"
          onClick={() => {
            useTable.of(app).setState({ hasMenu: !hasMenu });
            scrollTo(0, 0);
          }}
        />
      </div>
      <DeathSaves />
    </div>
  );
}
