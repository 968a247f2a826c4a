import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { figure, LIMITS, statOf, totalLevel, type Move } from '@/engine';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { experienceOf, thresholdOf } from '@/ui/leveling/experience';
import { LevelUp } from '@/ui/leveling/LevelUp';
import { MoveForm } from '@/ui/MoveForm';
import { Hint } from '@/ui/Section';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { Blank } from '../parts/Pips';
import { StatRow } from '../parts/StatButton';

/** The experience points, and the way to add some. */
export function Experience(): ReactElement {
  const { sheet, readOnly } = useView();
  const [isLeveling, setLeveling] = useState(false);
  const least = thresholdOf(sheet);
  const points = experienceOf(sheet);
  // What is no amount at all is left for the move to refuse.
  const setTo = (total: string | number): Move => ({
    type: 'setExperience',
    points: /^\d+$/.test(String(total)) ? Math.max(least, Number(total)) : total,
  });
  const next = statOf(sheet, 'nextLevelXp');
  const hasNext = next.value > 0 && totalLevel(sheet.character) < LIMITS.level;
  const isDue = hasNext && points >= next.value;
  const text = `${figure(points)}${hasNext ? ` of ${figure(next.value)}` : ''} XP${isDue && readOnly ? ': time to level up' : ''}`;
  const dialog = (close: () => void): ReactElement => (
    <Dialog title={`Experience: ${figure(points)}`} onClose={close}>
      <div className="grid gap-4">
        <StatRow stat={next} />
        {least > 0 && (
          <Hint>
            Level {totalLevel(sheet.character)} starts at {figure(least)}, so the total is never less.
          </Hint>
        )}
        <MoveForm submit="Add" onDone={close} move={(field) => setTo(points + Number(field('gain') || Number.NaN))}>
          <TextField name="gain" type="number" label="Points earned" data-autofocus />
        </MoveForm>
        <MoveForm submit="Set" onDone={close} move={(_, edited) => setTo(edited('total') ?? points)}>
          <TextField name="total" inputMode="numeric" label="Or the new total" defaultValue={points} />
        </MoveForm>
      </div>
    </Dialog>
  );
  return (
    <>
      <span className="inline-flex flex-wrap items-center gap-x-2 print:hidden">
        {readOnly ? text : <Opener dialog={dialog}>{text}</Opener>}
        {!readOnly && totalLevel(sheet.character) > 0 && totalLevel(sheet.character) < LIMITS.level && (
          <Button look={isDue ? 'primary' : 'link'} aria-haspopup="dialog" onClick={() => setLeveling(true)}>
            Level up
          </Button>
        )}
        {isLeveling && createPortal(<LevelUp onClose={() => setLeveling(false)} />, document.body)}
      </span>
      <span className="not-print:hidden">
        XP {points > 0 && figure(points)} <Blank className="w-16" /> {hasNext && `of ${figure(next.value)}`}
      </span>
    </>
  );
}
