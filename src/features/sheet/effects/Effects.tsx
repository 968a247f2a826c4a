import { lazy, type ReactElement } from 'react';
import { figure, inspirationName, runningOf, type RunningLine } from '@/engine';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Deferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { Summary } from '@/ui/entries/Facts';
import { Glyph } from '@/ui/Glyph';
import { Icon } from '@/ui/Icon';
import { useActorDispatch } from '../allies/acting';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { useRows } from '../parts/useRows';
import { Choosers } from './Choosers';
import { DrainForm } from './DrainForm';

const AddEffectDialog = lazy(() => import('./AddEffectDialog'));

const PILL = 'sheet-pill border-edge/60 bg-panel px-3 hover:bg-hover';

function EffectDialog({ line, onClose }: { line: RunningLine; onClose: () => void }): ReactElement {
  const dispatch = useActorDispatch();
  const { key, name, source, timeText, isConcentration, isOnSelf, isImposed } = line;
  const facts = [timeText, isConcentration && 'You are concentrating', !isOnSelf && 'Not on you'];
  const isOpenToSelf = !isOnSelf && source.switchKey !== undefined && !source.entry.tags?.includes('hostile');
  return (
    <Dialog
      title={name}
      subtitle={isImposed ? 'It lasts as long as its cause does.' : facts.filter(Boolean).join(' · ')}
      onClose={onClose}
      footer={
        !isImposed && (
          <>
            {isOpenToSelf && <Button onClick={() => dispatch({ type: 'toggle', key, on: true })}>Put it on me</Button>}
            <Button onClick={() => dispatch({ type: 'endEffect', key })}>End it</Button>
          </>
        )
      }
    >
      <div className="grid gap-3">
        <Summary>{source.entry.summary}</Summary>
        {isOnSelf && <Choosers source={source} />}
      </div>
    </Dialog>
  );
}

function EffectChip({ line }: { line: RunningLine }): ReactElement {
  const dispatch = useActorDispatch();
  const { key, name, source, timeText, isConcentration, isImposed } = line;
  const tone =
    source.kind === 'condition' ? 'border-bad/40 bg-bad-wash text-bad' : 'border-magic/40 bg-magic-wash text-magic';
  return (
    <li className={cx('sheet-pill max-w-full', tone)}>
      <Opener
        bare
        className={cx(
          'sheet-reach flex min-w-0 items-center gap-1.5 self-stretch rounded-full pl-2.5 text-left',
          isImposed && 'pr-3',
        )}
        dialog={(onClose) => <EffectDialog {...{ line, onClose }} />}
      >
        <Icon icon={source.entry.icon} fallback={{ icon: 'star-swirl' }} className="size-4" />
        <span className="min-w-0">
          {name}
          {isConcentration && (
            <abbr
              title="Concentration"
              className="ml-1 rounded-full border border-current px-1 text-[0.625rem] font-bold no-underline"
            >
              C
            </abbr>
          )}
          {timeText && ` · ${timeText}`}
        </span>
      </Opener>
      {!isImposed && (
        <button
          type="button"
          aria-label={`End: ${name}`}
          onClick={() => dispatch({ type: 'endEffect', key })}
          className="sheet-reach grid w-8 shrink-0 place-items-center self-stretch rounded-full hover:text-ink"
        >
          <Glyph name="close" className="size-3.5" />
        </button>
      )}
    </li>
  );
}

/** What is on the character now, with the ways to add to it and to let a round pass. */
export function Effects(): ReactElement {
  const dispatch = useActorDispatch();
  const { sheet, ally } = useView();
  const [running, more] = useRows(runningOf(sheet));
  const { drained, inspiration } = sheet.character.play ?? {};
  const dialog = (close: () => void): ReactElement => (
    <Deferred onMissing={close}>
      <AddEffectDialog onClose={close} />
    </Deferred>
  );
  return (
    <section aria-label={ally === undefined ? 'On you now' : `On ${sheet.character.name}`} className="sheet-chips">
      <ul className="contents">
        {running.map((line) => (
          <EffectChip key={line.key} line={line} />
        ))}
        {drained !== undefined && (
          <li>
            <Opener
              bare
              className="sheet-pill sheet-reach border-bad/40 bg-bad-wash px-3 text-bad"
              dialog={(close) => (
                <Dialog title="Drained hit points" onClose={close}>
                  <DrainForm onDone={close} />
                </Dialog>
              )}
            >
              Drained {figure(drained)}
            </Opener>
          </li>
        )}
        {inspiration && <li className="sheet-pill border-gold bg-panel px-3 text-accent">{inspirationName(sheet)}</li>}
      </ul>
      {more}
      <Opener bare className={`${PILL} sheet-reach`} dialog={dialog}>
        + Effect
      </Opener>
      {ally === undefined && (
        <button type="button" className={`${PILL} sheet-reach ml-auto`} onClick={() => dispatch({ type: 'endTurn' })}>
          End turn
        </button>
      )}
    </section>
  );
}
