import type { ReactElement } from 'react';
import { figure, hitDiceCounters, hitPointsOf, statOf } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { HealthBar } from '@/ui/HealthBar';
import { Icon } from '@/ui/Icon';
import { Section } from '@/ui/Section';
import { begin } from '../acts/performing';
import { hitDiePlan } from '../acts/tests';
import { useView } from '../context';
import { Blank } from '../parts/Pips';
import { StatButton } from '../parts/StatButton';
import { Tracker } from '../parts/Tracker';
import { DeathSaves } from './DeathSaves';

/** The hit dice. In a rest, each size has a button that spends one to heal. */
export function HitDice({ canRoll }: { canRoll?: boolean }): ReactElement[] {
  const app = useApp();
  return hitDiceCounters(useView().sheet).map((counter) => (
    <div key={counter.key} className="flex flex-wrap items-center gap-x-2">
      {counter.name} <Tracker counter={counter} />
      {canRoll && (
        <Button
          aria-label={`Roll a d${counter.sides} hit die to heal`}
          className="ml-auto bg-raised"
          onClick={() => begin(app, hitDiePlan(counter.sides))}
        >
          <Icon icon="dice-twenty-faces-twenty" className="size-3.5 text-accent" /> Roll
        </Button>
      )}
    </div>
  ));
}

/** For a document: hit points, hit dice and death saves. */
export function HitPoints(): ReactElement {
  const { sheet } = useView();
  const { max, current, temporary } = hitPointsOf(sheet);
  return (
    <Section title="Hit points" framed>
      <div className="grid gap-1.5 print:gap-1">
        <div className="flex items-center gap-2 font-display font-bold">
          <span className={cx('text-3xl leading-none', current === max && 'print:hidden', 'print:text-lg')}>
            {figure(current)}
          </span>
          <Blank className="h-7 flex-1" />
          <span className="text-muted">/</span>
          <StatButton stat={statOf(sheet, 'maxHp')} className="text-xl print:text-2xl" />
          <span className={cx('font-sans text-xs font-normal', temporary === 0 && 'not-print:hidden')}>
            {temporary > 0 && <b className="text-sm text-magic">+{figure(temporary)}</b>} temporary{' '}
            <Blank className="w-8" />
          </span>
          <HealthBar of={hitPointsOf(sheet)} className="min-w-6 flex-1" />
        </div>
        <HitDice />
        <DeathSaves />
      </div>
    </Section>
  );
}
