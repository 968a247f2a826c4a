import { useMemo, useState, type ReactElement } from 'react';
import {
  describeItem,
  figure,
  hitPointsOf,
  loadOf,
  pounds,
  runningOf,
  stackName,
  statOf,
  statsIn,
  trainingIn,
  type AllyLine,
  type Sheet,
} from '@/engine';
import { useApp } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { AllyDialog } from '@/ui/creatures/AllyDialog';
import { sortText, speedsText } from '@/ui/creatures/creatureText';
import { creatureFacts, ownFeatures } from '@/ui/creatures/StatBlock';
import { FactList } from '@/ui/entries/Facts';
import type { Fact } from '@/ui/entries/factText';
import { Glyph } from '@/ui/Glyph';
import { HealthBar } from '@/ui/HealthBar';
import { Icon } from '@/ui/Icon';
import { activityRows } from '../actions/activityRows';
import { Rows } from '../actions/RowView';
import { weaponRows } from '../actions/weaponRows';
import { useView, ViewContext } from '../context';
import { Effects } from '../effects/Effects';
import { FeatureRow } from '../features/FeatureRow';
import { Opener } from '../parts/Opener';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { AbilityCards } from '../stats/AbilityCards';
import { Health } from './Health';

/** What an ally has to do with its owner: its load, its note, and what holds it. */
export function ownerFacts({ ally, load, capacity }: AllyLine, owner: Sheet): Fact[] {
  const items = loadOf(owner.character, ally.id).map((owned) => stackName(describeItem(owned, owner.rulebook)));
  const held = runningOf(owner).find(({ key }) => key === ally.endsWith);
  return [
    ['Load', items.length > 0 && `${figure(load)} of ${pounds(capacity)}: ${items.join(', ')}`],
    ['Ends with', held && [held.name, held.timeText].filter(Boolean).join(', ')],
    ['Leaves', ally.until && (ally.until === 'dawn' ? 'At dawn' : 'At a long rest')],
    ['Note', ally.note],
  ];
}

function Body({ line, owner }: { line: AllyLine; owner: Sheet }): ReactElement {
  const { dispatch } = useApp();
  const { ally, name, creature, sheet } = line;
  const own = ownFeatures(sheet);
  const rows = [
    ...weaponRows(sheet),
    ...activityRows(sheet).filter(({ about }) => own.some((one) => 'entry' in about && one.entry === about.entry)),
  ];
  const rolled = [statOf(sheet, 'initiative'), ...statsIn(sheet, 'skills').filter(({ id }) => trainingIn(sheet, id))];
  return (
    <div className="grid grid-cols-1 gap-2.5 px-3 pb-3">
      <Health name={name} />
      <Effects />
      {rows.length > 0 && <Rows rows={rows} />}
      {creature.scores && (
        <>
          <div className="flex flex-wrap gap-x-3">
            {rolled.map((stat) => (
              <StatRoll key={stat.id} stat={stat}>
                <span className="mr-1 font-normal">{stat.name}</span>
              </StatRoll>
            ))}
          </div>
          <AbilityCards title={`Abilities of ${name}`} />
        </>
      )}
      <FactList facts={[['Speed', speedsText(sheet)], ...creatureFacts(creature, sheet), ...ownerFacts(line, owner)]} />
      <ul className="empty:hidden">
        {own.map((one) => !one.entry.action && <FeatureRow key={one.key} line={{ ...one, origin: undefined }} />)}
      </ul>
      <div className="flex flex-wrap justify-end gap-2">
        <Opener
          bare
          aria-label={`Name and details: ${name}`}
          className={buttonClasses()}
          dialog={(onClose) => <AllyDialog {...{ line, onClose }} sheet={owner} />}
        >
          Name and details
        </Opener>
        <Button aria-label={`Dismiss ${name}`} onClick={() => dispatch({ type: 'dismissAlly', id: ally.id })}>
          Dismiss
        </Button>
      </div>
    </div>
  );
}

/** One ally. Beneath it the sheet's own parts show the ally's sheet, and act for it. */
export function AllyCard({ line, startsOpen }: { line: AllyLine; startsOpen: boolean }): ReactElement {
  const { sheet: owner } = useView();
  const { ally, name, creature, sheet } = line;
  const [isOpen, setOpen] = useState(startsOpen);
  const view = useMemo(() => ({ sheet, readOnly: false, ally: ally.id }), [sheet, ally.id]);
  const { current, max, temporary } = hitPointsOf(sheet);
  const armor = statOf(sheet, 'armorClass');
  const states = runningOf(sheet).map((one) => one.name);
  return (
    <ViewContext value={view}>
      <li aria-label={name} className="rounded-xl border bg-panel">
        <div className="flex items-center gap-2 py-1.5 pr-3 pl-2">
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
            className="flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-lg text-left"
          >
            <Glyph name={isOpen ? 'down' : 'right'} className="size-4 text-muted" />
            <Icon icon={creature.icon} className="size-8 text-accent" />
            <span className="min-w-0 flex-1 leading-tight">
              <span className="flex items-baseline justify-between gap-2">
                <b className="truncate text-[0.9375rem] font-semibold">{name}</b>{' '}
                <span className="whitespace-nowrap tabular-nums">
                  <b>{figure(current)}</b>
                  {temporary > 0 && <b className="text-magic"> +{figure(temporary)}</b>}{' '}
                  <span className="text-muted">/ {figure(max)}</span> <span className="sr-only">hit points</span>
                </span>
              </span>{' '}
              <span className="mb-1 block truncate text-xs text-muted">
                {current === 0 ? 'Down' : states.join(', ') || sortText(creature, sheet)}
              </span>
              <HealthBar of={hitPointsOf(sheet)} className="h-1.5!" />
            </span>
          </button>
          <StatButton stat={armor} title={`${armor.name} of ${name}`} bare className="paper sheet-shield w-11 shrink-0">
            <b className="font-display text-xl leading-none">
              <StatNumber stat={armor} />
            </b>{' '}
            <span className="text-[0.625rem] text-muted">AC</span>
          </StatButton>
        </div>
        {isOpen && <Body line={line} owner={owner} />}
      </li>
    </ViewContext>
  );
}
