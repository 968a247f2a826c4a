import { useEffect, useState, type ReactElement } from 'react';
import {
  activitiesOf,
  apply,
  awaitingDawn,
  capitalize,
  countersOf,
  derive,
  figure,
  hitPointsOf,
  inspirationName,
  leftOf,
  runningOf,
  type Move,
  type Moves,
  type Sheet,
} from '@/engine';
import { useApp } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { FactList } from '@/ui/entries/Facts';
import type { Fact } from '@/ui/entries/factText';
import { FormError, Switch } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { Hint, Section } from '@/ui/Section';
import { activityRow } from '../actions/activityRows';
import { Rows } from '../actions/RowView';
import { useTable } from '../acts/table';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { afterRestChoices } from '../prepare/changeable';
import { Prepare } from '../prepare/Prepare';
import { PrintButton } from '../print/PrintButton';
import { Tray } from '../tray/Tray';
import { HitDice } from './HitPoints';
import { TimeDialog } from './TimeDialog';

const change = (from: number, to: number): string | false => from !== to && `${figure(from)} → ${figure(to)}`;

/** What a rest changes. */
function restFacts(sheet: Sheet, rested: Sheet): Fact[] {
  const [before, after] = [hitPointsOf(sheet), hitPointsOf(rested)];
  const lasting = new Set(runningOf(rested).map(({ name }) => name));
  const ended = runningOf(sheet).flatMap(({ name }) => (lasting.has(name) ? [] : name));
  const facts: Fact[] = [
    ['Hit points', change(before.current, after.current)],
    ['Temporary', change(before.temporary, after.temporary)],
    ...[...countersOf(sheet).values()].map((counter): Fact => {
      const refilled = countersOf(rested).get(counter.key);
      return [counter.name, change(leftOf(counter), refilled ? leftOf(refilled) : 0)];
    }),
    ['Ends', ended.join(', ')],
    [inspirationName(sheet), !sheet.character.play?.inspiration && rested.character.play?.inspiration && 'Gained'],
  ];
  return facts.filter(([, text]) => text);
}

function ShortRest(): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const { current, max } = hitPointsOf(sheet);
  const extras = activitiesOf(sheet).filter(({ activity }) => activity.when === 'short-rest');
  useEffect(() => {
    const table = useTable.of(app);
    table.setState({ tray: undefined, isResting: true });
    return () => table.setState({ tray: undefined, isResting: false });
  }, [app]);
  return (
    <>
      <Section title="Spend hit dice" level="h3" aside={`${figure(current)} of ${figure(max)} hit points`}>
        <div className="grid gap-1.5">
          <HitDice canRoll />
        </div>
      </Section>
      {extras.length > 0 && (
        <Section title="If you wish" level="h3">
          <Rows rows={extras.map((line) => activityRow(line, sheet))} />
        </Section>
      )}
      <Tray />
    </>
  );
}

function RestDialog({ length, onClose }: Moves['rest'] & { onClose: () => void }): ReactElement {
  const { sheet } = useView();
  const { dispatch, newSeed } = useApp();
  const [isPreparing, setPreparing] = useState(false);
  const [hasDawn, setDawn] = useState(true);
  const rest: Move = { type: 'rest', length };
  const result = apply(sheet.character, rest, sheet.rulebook);
  const facts = result.ok ? restFacts(sheet, derive(result.character, sheet.rulebook)) : [];
  const waiting = length === 'long' ? awaitingDawn(sheet) : [];
  const finish = (then: () => void): void => {
    const dawn: Move[] = hasDawn && waiting.length > 0 ? [{ type: 'dawn', seed: newSeed() }] : [];
    if (dispatch({ type: 'batch', moves: [rest, ...dawn] }).ok) then();
  };
  if (isPreparing) return <Prepare title="Prepare for the day" choicesOf={afterRestChoices} onClose={onClose} />;
  return (
    <Dialog
      title={`${capitalize(length)} rest`}
      onClose={onClose}
      footer={
        <>
          {length === 'long' && afterRestChoices(sheet).length > 0 && (
            <Button onClick={() => finish(() => setPreparing(true))}>Finish, and prepare</Button>
          )}
          <Button look="primary" data-autofocus onClick={() => finish(onClose)}>
            Finish the rest
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4">
        {length === 'short' && <ShortRest />}
        <Section title="When you finish" level="h3">
          <FormError>{!result.ok && result.refusal.message}</FormError>
          <FactList facts={facts} />
          {result.ok && facts.length === 0 && <Hint>Nothing is spent that this rest brings back.</Hint>}
        </Section>
        {waiting.length > 0 && (
          <Switch on={hasDawn} onChange={setDawn}>
            Dawn comes, and recharges {waiting.map(({ name }) => name).join(', ')}
          </Switch>
        )}
      </div>
    </Dialog>
  );
}

const PICTURES = { short: { icon: 'campfire' }, long: { icon: 'night-sleep' } };
const LOOK = `${buttonClasses()} bg-panel px-1! whitespace-nowrap`;

/** Opens a rest, which shows what it will bring back before it is taken; lets other time pass; and prints. */
export function Rests(): ReactElement {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(max(40%,6rem),1fr))] gap-2">
      {(['short', 'long'] as const).map((length) => (
        <Opener
          key={length}
          bare
          className={`${LOOK} font-semibold`}
          dialog={(close) => <RestDialog length={length} onClose={close} />}
        >
          <Icon {...PICTURES[length]} className="size-4" /> {capitalize(length)} rest
        </Opener>
      ))}
      <Opener bare className={LOOK} dialog={(close) => <TimeDialog onClose={close} />}>
        Pass time
      </Opener>
      <PrintButton className={LOOK} />
    </div>
  );
}
