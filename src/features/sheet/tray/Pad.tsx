import { useState, type ReactElement } from 'react';
import {
  damageTypesOf,
  figure,
  harmOf,
  hitPointsOf,
  LIMITS,
  rememberedFaces,
  type ActivityLine,
  type Sheet,
} from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { FormError } from '@/ui/fields';
import { Glyph } from '@/ui/Glyph';
import { Menu } from '@/ui/Menu';
import { typedNumber } from '@/ui/typedNumber';
import { damagePlan, INCOMING, lastStands, lessened, type Incoming } from '../acts/harm';
import { begin } from '../acts/performing';
import type { Said } from '../acts/rolling';
import { setTray, useTable } from '../acts/table';
import { activityText } from '../acts/wording';
import { useView } from '../context';
import { Dice, type FaceSetter } from './Dice';
import { harmText } from './harmText';
import { RollChips } from './RollChips';
import { Chips, TrayChip, TrayFrame } from './TrayFrame';

const KEYS = '1234567890'.split('');
const MOST_DIGITS = 4;
const MOST_TYPE_CHIPS = 3;

interface TypeProps {
  sheet: Sheet;
  type: string | undefined;
  onType: (type: string | undefined) => void;
}

/** The few types that make a difference to this character are a chip each. All are in the menu. */
function TypeChips({ sheet, type, onType }: TypeProps): ReactElement {
  const types = damageTypesOf(sheet.rulebook);
  const takenOf = (damageType?: string): number => harmOf(sheet, { amount: 100, damageType }).taken;
  const telling = types.filter(({ id }) => takenOf(id) !== takenOf());
  const chips = telling.length > MOST_TYPE_CHIPS + 1 ? [] : telling;
  const other = types.find((one) => one.id === type && !chips.includes(one))?.name;
  const items = [{ id: undefined, name: 'No type' }, ...types].map(({ id, name }) => ({
    label: name,
    run: () => onType(id),
  }));
  return (
    <>
      {chips.map(({ id, name }) => (
        <TrayChip key={id} isOn={id === type} onClick={() => onType(id === type ? undefined : id)}>
          {name}
        </TrayChip>
      ))}
      <Menu label="Type of damage" items={() => items}>
        {(trigger) => (
          <TrayChip aria-label={`Type of damage${other ? `: ${other}` : ''}`} {...trigger}>
            {other ?? 'Type'} <Glyph name="down" className="inline size-3.5" />
          </TrayChip>
        )}
      </Menu>
    </>
  );
}

/** The pad for damage, healing and temporary hit points. Enter does what it was opened for. */
export function Pad({ isForHealing }: { isForHealing: boolean }): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const [typed, setTyped] = useState('');
  const [damageType, setType] = useState<string>();
  const [critical, setCritical] = useState(false);
  const [said, setSaid] = useState<Said>({});
  const [rolledFace] = useState(() => rememberedFaces(app.rollDie));
  const hasRealDice = useTable((table) => table.hasRealDice);
  const [typedFaces, setTypedFaces] = useState<Record<string, number | undefined>>({});
  const faceOf: Incoming['faceOf'] = (key, sides) =>
    hasRealDice && key.startsWith(`${INCOMING}/`) ? typedFaces[key] : rolledFace(key, sides);
  const [error, setError] = useState<string>();
  const text = typedNumber(typed, false).text ?? typed;
  const amount = /^\d+$/.test(text.trim()) && Number(text) <= LIMITS.quantity ? Number(text) : 0;
  const incoming: Incoming = { hit: { amount, damageType, critical }, said, faceOf };
  const rolled = lessened(incoming, sheet);
  const hit = { ...incoming.hit, amount: rolled.result.total };
  const harm = harmOf(sheet, hit);
  const { current, max } = hitPointsOf(sheet);
  const isKnown = amount > 0 && rolled.missing.length === 0;
  const stands = isKnown && current > 0 && harm.current === 0 && !harm.kills ? lastStands(sheet) : [];

  const type = (now: string): void => {
    setTyped(now);
    setError(undefined);
  };
  const make = (kind: 'damage' | 'heal' | 'setTempHp'): void => {
    const result = app.dispatch({ type: kind, amount: text }, { inForm: true });
    if (result.ok) setTray(app);
    else setError(result.refusal.message);
  };
  const take = (stand?: ActivityLine): void => {
    if (isKnown) begin(app, damagePlan(incoming, stand));
    else if (amount > 0) setError('Type the face of each die first.');
    // What is no amount at all is left for the move to refuse.
    else make('damage');
  };
  const onFace: FaceSetter = (die, face) => {
    setTypedFaces({ ...typedFaces, [`${INCOMING}/${die}`]: face });
    setError(undefined);
  };
  const buttons = (
    <>
      {stands.map((stand) => (
        <div key={stand.source.key} className="grid w-full gap-1">
          <Button look="primary" onClick={() => take(stand)}>
            Take it, and use {stand.name}
          </Button>
          <p className="text-xs text-muted empty:hidden">{activityText(stand)}</p>
        </div>
      ))}
      <Button className="flex-2 border-0 bg-bad font-semibold text-page hover:bg-bad!" onClick={() => take()}>
        {isKnown ? `Take ${figure(harm.taken)}` : 'Damage'}
      </Button>
      <Button className="flex-1 border-0 bg-good font-semibold text-page hover:bg-good!" onClick={() => make('heal')}>
        Heal
      </Button>
      <Button aria-label="Set temporary hit points" onClick={() => make('setTempHp')}>
        Temp
      </Button>
    </>
  );
  return (
    <TrayFrame title="Hit points" aside={`${figure(current)} of ${figure(max)}`} footer={buttons}>
      <div className="flex items-center gap-2">
        <input
          aria-label="Amount of hit points"
          aria-invalid={Boolean(error)}
          placeholder="0"
          inputMode="none"
          autoComplete="off"
          data-autofocus
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && (isForHealing ? make('heal') : take())}
          className="w-full min-w-0 rounded-lg px-1 font-display text-[2.5rem] leading-none font-bold"
        />
        <Button aria-label="Delete the last digit" data-repeats onClick={() => type(typed.slice(0, -1))}>
          <Glyph name="left" />
        </Button>
      </div>
      <FormError>{error}</FormError>
      <div className="flex flex-wrap gap-1.5 *:contents">
        <Chips label="The hit">
          <TypeChips sheet={sheet} type={damageType} onType={setType} />
          {current === 0 && (
            <TrayChip isOn={critical} onClick={() => setCritical(!critical)}>
              Critical
            </TrayChip>
          )}
        </Chips>
        <RollChips {...{ rolled, sheet }} isReaction onSay={setSaid} />
      </div>
      {rolled.result.handfuls.length > 1 && amount > 0 && (
        <Dice rolled={rolled} onFace={hasRealDice ? onFace : undefined} />
      )}
      <p aria-live="polite" className="min-h-10 leading-5 text-muted">
        {isKnown && harmText(sheet, hit, harm)}
      </p>
      <div className="grid grid-cols-5 gap-1.5">
        {KEYS.map((digit) => (
          <button
            key={digit}
            type="button"
            data-repeats
            onClick={() => type((typed + digit).slice(0, MOST_DIGITS))}
            className="min-h-[44px] rounded-xl bg-hover text-lg hover:brightness-125"
          >
            {digit}
          </button>
        ))}
      </div>
    </TrayFrame>
  );
}
