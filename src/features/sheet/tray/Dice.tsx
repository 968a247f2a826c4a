import { useState, type ReactElement } from 'react';
import { figure, signed, type Die, type Handful } from '@/engine';
import { cx } from '@/ui/classes';
import type { Rolled } from '../acts/rolling';
import { additionText, diceText, verdictText } from '../acts/wording';
import { StatButton } from '../parts/StatButton';

/** Takes the face of a real die by its key in the roll, or clears it. */
export type FaceSetter = (key: string, face: number | undefined) => void;

interface DiceProps {
  rolled: Rolled;
  /** Given while the player rolls their own dice. */
  onFace?: FaceSetter;
}

function focusNextDie(input: HTMLInputElement): void {
  const all = [...(input.closest('.sheet-tray')?.querySelectorAll<HTMLInputElement>('[data-die]') ?? [])];
  all[all.indexOf(input) + 1]?.focus();
}

function RealDie({ die, sides, rolled, onFace }: Required<DiceProps> & { die: Die; sides: number }): ReactElement {
  const [typed, setTyped] = useState(rolled.missing.includes(die.key) ? '' : String(die.face));
  const faceOf = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= sides ? Number(text) : undefined;
  const isWrong = typed !== '' && faceOf(typed) === undefined;
  return (
    <>
      <input
        data-die
        aria-label={`${rolled.label ?? 'Roll'}: the face of a d${sides}`}
        aria-invalid={isWrong}
        placeholder={`d${sides}`}
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => {
          const text = target.value.normalize('NFKC').trim();
          const face = faceOf(text);
          setTyped(text);
          onFace(die.key, face);
          if (face !== undefined && face * 10 > sides) focusNextDie(target);
        }}
        className={cx(
          'size-11 rounded-lg border border-edge bg-raised text-center text-base font-bold placeholder:text-xs placeholder:font-normal aria-invalid:border-bad',
          die.isDropped && rolled.missing.length === 0 && 'text-muted line-through',
        )}
      />
      {isWrong && (
        <span role="alert" className="text-xs text-bad">
          1 to {sides}
        </span>
      )}
    </>
  );
}

function Faces({ handful: { dice, sides }, rolled, onFace }: DiceProps & { handful: Handful }): ReactElement {
  if (onFace)
    return (
      <span className="inline-flex flex-wrap items-center gap-1 align-middle">
        {dice.map((die) => (
          <RealDie key={die.key} {...{ die, sides, rolled, onFace }} />
        ))}
      </span>
    );
  return (
    <>
      {dice.map(({ key, face, counts, isDropped }, index) => (
        <span key={key}>
          {index > 0 && ', '}
          {isDropped ? <s>{face}</s> : counts === face ? face : `${face} as ${counts}`}
        </span>
      ))}
    </>
  );
}

function D20({ die: { face, counts, isDropped } }: { die: Die }): ReactElement {
  return (
    <span
      role="img"
      aria-label={`d20: ${face}${isDropped ? ', dropped' : counts === face ? '' : `, counted as ${counts}`}`}
      className={cx(
        'sheet-d20 grid size-11 shrink-0 place-items-center text-base font-bold motion-safe:animate-[tumble_250ms]',
        isDropped ? 'bg-hover text-muted line-through' : 'bg-gold text-on-gold',
      )}
    >
      {counts}
    </span>
  );
}

function TestDice({ rolled, onFace }: DiceProps): ReactElement {
  const { result, stat, missing } = rolled;
  const [own, ...others] = result.handfuls as [Handful, ...Handful[]];
  const [raised] = own.dice.filter(({ face, counts, isDropped }) => counts !== face && !isDropped);
  return (
    <div className="flex min-w-0 flex-1 basis-28 flex-wrap items-center gap-x-1.5 gap-y-1">
      {onFace ? (
        <Faces handful={own} {...{ rolled, onFace }} />
      ) : (
        own.dice.map((die) => <D20 key={die.key} die={die} />)
      )}
      <div className="min-w-16 flex-1 pl-1 leading-snug text-muted">
        {stat ? (
          <StatButton {...stat} className="min-h-0! min-w-0! sheet-reach">
            {signed(own.bonus)}
          </StatButton>
        ) : (
          signed(own.bonus)
        )}
        {others.map((one, index) => (
          <span key={index}>
            , {onFace && <Faces handful={one} {...{ rolled, onFace }} />}{' '}
            {missing.length > 0 ? one.source : additionText(one)}
          </span>
        ))}
        {missing.length === 0 && raised && ` (rolled ${raised.face})`}
        {missing.length === 0 && <b className="block text-accent">{verdictText(result)}</b>}
      </div>
    </div>
  );
}

function AmountDice({ rolled, onFace }: DiceProps): ReactElement {
  const { result, label, missing } = rolled;
  const types = result.byType.length > 0 ? result.byType : [{ type: undefined, total: result.total }];
  const typeOf = ({ type }: Handful): string | undefined => (types.find((one) => one.type === type) ?? types[0])?.type;
  const isPlainNumber = ({ dice, source, total }: Handful): boolean =>
    result.handfuls.length === 1 && dice.length === 0 && !source && total === result.total;
  return (
    <ul className="min-w-0 flex-1 basis-28 leading-snug">
      {types.map(({ type, total }, index) => (
        <li key={type ?? ''}>
          {missing.length === 0 && <b className={cx(index > 0 && 'text-magic')}>{figure(total)} </b>}
          {type ?? label?.toLowerCase()}{' '}
          {result.handfuls
            .filter((one) => typeOf(one) === type && !isPlainNumber(one))
            .map((one, place) => (
              <span key={place} className="text-xs text-muted">
                {one.isTakenOff ? ' − ' : place > 0 && ' + '}
                {[one.source, diceText(one)].filter(Boolean).join(' ')}
                {one.dice.length > 0 && ' · '}
                <Faces handful={one} {...{ rolled, onFace }} />
              </span>
            ))}
        </li>
      ))}
    </ul>
  );
}

/** One roll: its dice, where each number comes from, and its total. */
export function Dice({ rolled, onFace }: DiceProps): ReactElement {
  const { rollable, result, missing, label = 'Total' } = rolled;
  const Shown = rollable.kind === 'test' ? TestDice : AmountDice;
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2">
      <Shown {...{ rolled, onFace }} />
      <p className="font-display text-[2.5rem] leading-none font-bold">
        <span className="sr-only">{label}: </span>
        <span data-testid={`total-${rolled.key}`}>{missing.length > 0 ? '?' : figure(result.total)}</span>
      </p>
    </div>
  );
}
