import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import {
  ABILITIES,
  BOUGHT,
  classesText,
  favoredAbilities,
  innateOf,
  PLAIN_SCORE,
  standardArray,
  statName,
  statOf,
  sum,
  totalLevel,
  withoutGear,
  type Ability,
  type Move,
  type ScoreMethod,
  type Sheet,
} from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import { Button, Chip } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Select, TextField } from '@/ui/fields';
import { MoveForm } from '@/ui/MoveForm';
import { Hint } from '@/ui/Section';
import { Stepper } from '@/ui/Stepper';
import { useViewActions, type DialogProps } from '../view';
import { budgetText } from './AbilityDialog';
import { LevelDialog } from './LevelDialog';

const scoreOf = (ability: Ability, { character, rulebook }: Sheet): number =>
  innateOf(character, ability, rulebook).score ?? PLAIN_SCORE;

const byAbility = <T,>(valueOf: (ability: Ability) => T): Record<Ability, T> =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, valueOf(ability)])) as Record<Ability, T>;

/** The six abilities, each led by its word, with a control for its score. */
function Rows({
  sheet: { character, rulebook },
  control,
}: {
  sheet: Sheet;
  control: (ability: Ability, name: string) => ReactNode;
}): ReactElement {
  return (
    <ul className="divide-y border-y">
      {ABILITIES.map((ability) => (
        <li key={ability} className="flex items-center justify-between gap-2 py-1">
          <span>
            <span className="font-semibold">{innateOf(character, ability, rulebook).word?.name}</span>{' '}
            <span className="text-muted">{statName(ability, rulebook)}</span>
          </span>
          {control(ability, statName(ability, rulebook))}
        </li>
      ))}
    </ul>
  );
}

function PointBuy({ sheet }: { sheet: Sheet }): ReactElement {
  const { dispatch } = useApp();
  const bought = byAbility((ability) => innateOf(sheet.character, ability, sheet.rulebook).score ?? BOUGHT.from);
  const set = (scores: Partial<Record<Ability, number>>): unknown =>
    dispatch({ type: 'setScores', method: 'points', scores: { ...bought, ...scores } });
  return (
    <>
      <Hint>
        Buy scores from {BOUGHT.from} to {BOUGHT.to}. The last two steps cost double.
      </Hint>
      <Rows
        sheet={sheet}
        control={(ability, name) => (
          <Stepper
            label={name}
            value={bought[ability]}
            min={BOUGHT.from}
            max={BOUGHT.to}
            onChange={(score) => set({ [ability]: score })}
          />
        )}
      />
      <div className="flex items-center justify-between gap-2">
        <p role="status">{budgetText(sheet)}</p>
        <Button onClick={() => set(byAbility(() => BOUGHT.from))}>Start from {BOUGHT.from}</Button>
      </div>
    </>
  );
}

/** Deals scores out, the highest to what the class wants most. */
function dealt(method: ScoreMethod, scores: number[], { character, rulebook }: Sheet): Move {
  const [order, best] = [favoredAbilities(character, rulebook), scores.toSorted((one, other) => other - one)];
  return { type: 'setScores', method, scores: byAbility((ability) => best[order.indexOf(ability)] ?? PLAIN_SCORE) };
}

/** Six scores that are settled, to swap between abilities. */
function Swaps({ sheet, method }: { sheet: Sheet; method: ScoreMethod }): ReactElement | undefined {
  const { dispatch } = useApp();
  if (sheet.character.scoreMethod !== method) return undefined;
  const scores = [...new Set(ABILITIES.map((ability) => scoreOf(ability, sheet)))].sort((one, other) => other - one);
  const swap = (ability: Ability, score: number): void => {
    const holder = ABILITIES.find((other) => scoreOf(other, sheet) === score) ?? ability;
    dispatch({ type: 'setScores', method, scores: { [holder]: scoreOf(ability, sheet), [ability]: score } });
  };
  const control = (ability: Ability, name: string): ReactElement => (
    <Select
      hideLabel
      label={name}
      className="w-20"
      value={scoreOf(ability, sheet)}
      onChange={(event) => swap(ability, Number(event.target.value))}
    >
      {scores.map((score) => (
        <option key={score}>{score}</option>
      ))}
    </Select>
  );
  return <Rows sheet={sheet} control={control} />;
}

function StandardArray({ sheet }: { sheet: Sheet }): ReactElement {
  const { dispatch } = useApp();
  const array = standardArray(sheet.scope, sheet.rulebook);
  return (
    <>
      <Hint>Deal out {array.join(', ')}, and then swap them as you like.</Hint>
      <Button look="primary" onClick={() => dispatch(dealt('array', array, sheet))}>
        Deal the standard array
      </Button>
      <Swaps sheet={sheet} method="array" />
    </>
  );
}

function Rolled({ sheet }: { sheet: Sheet }): ReactElement {
  const { dispatch, rollDie } = useApp();
  const [throws, setThrows] = useState<number[][]>([]);
  const total = (dice: number[]): number => sum(dice, (die) => die) - Math.min(...dice);
  const roll = (): void => {
    const rolled = ABILITIES.map(() => Array.from({ length: 4 }, () => rollDie(6)).sort((one, other) => other - one));
    setThrows(rolled);
    dispatch(dealt('rolled', rolled.map(total), sheet));
  };
  return (
    <>
      <Hint>Roll four six-sided dice six times, drop the lowest of each four, and swap the totals as you like.</Hint>
      <Button look="primary" onClick={roll}>
        Roll the dice
      </Button>
      <p role="status" className="grid grid-cols-3 text-xs text-muted empty:hidden">
        {throws.map((dice, index) => (
          <span key={index}>
            {dice.slice(0, 3).join(' + ')} = {total(dice)} <s>{dice[3]}</s>
          </span>
        ))}
      </p>
      <Swaps sheet={sheet} method="rolled" />
    </>
  );
}

interface FormProps {
  sheet: Sheet;
  /** The props of a field that keeps what is typed in it while the player looks at another method. */
  kept: (name: string, present: number | undefined) => Partial<ComponentProps<typeof TextField>>;
}

function ScoreFields({ sheet, kept, value }: FormProps & { value: (ability: Ability) => number }): ReactElement[] {
  return ABILITIES.map((ability) => (
    <TextField key={ability} label={statName(ability, sheet.rulebook)} {...kept(ability, value(ability))} />
  ));
}

function Typed({ sheet, kept }: FormProps): ReactElement {
  const { dispatch } = useApp();
  const { closeDialog } = useViewActions();
  const { paper } = sheet.character;
  const forget = (): unknown => dispatch({ type: 'setScores', method: 'words' });
  return (
    <MoveForm
      submit="Use these scores"
      onDone={closeDialog}
      actions={paper && <Button onClick={forget}>Forget the paper sheet</Button>}
      move={(field) => ({ type: 'setScores', method: 'typed', scores: byAbility(field) })}
    >
      <Hint>
        {paper
          ? `Correct the scores from your paper sheet. They hold every increase up to level ${sum(paper.levels, ({ level }) => level)}.`
          : 'Type the scores as they are before any increase from a background, a feat or an item.'}
      </Hint>
      <div className="grid grid-cols-3 gap-3">
        <ScoreFields sheet={sheet} kept={kept} value={(ability) => scoreOf(ability, sheet)} />
      </div>
    </MoveForm>
  );
}

function Paper({ sheet, kept }: FormProps): ReactElement {
  const { sheetOf } = useApp();
  const { closeDialog } = useViewActions();
  const [isLeveling, setLeveling] = useState(false);
  const { character, rulebook } = sheet;
  // What is typed holds every lasting increase so far, and none from gear or gifts.
  const bare = sheetOf(withoutGear(character));
  return (
    <>
      <MoveForm
        submit="Copy these numbers"
        onDone={closeDialog}
        move={(field) => ({
          type: 'copyFromPaper',
          scores: byAbility(field),
          maxHp: field('maxHp').trim() || undefined,
        })}
      >
        <Hint>
          Type the final scores and hit points from your sheet, without magic items. They stand as typed at this level,
          and later levels add to them.
        </Hint>
        <p className="flex items-center justify-between gap-2">
          {character.classes.length > 0
            ? `${classesText(character, rulebook)}, level ${totalLevel(character)}`
            : 'First set the class and level.'}
          <Button onClick={() => setLeveling(true)}>Set class and level</Button>
        </p>
        <div className="grid grid-cols-3 gap-3">
          <ScoreFields sheet={sheet} kept={kept} value={(ability) => statOf(bare, ability).value} />
          <TextField
            label="Hit point maximum"
            className="col-span-2"
            {...kept('maxHp', character.paper?.maxHp && statOf(bare, 'maxHp').value)}
          />
        </div>
      </MoveForm>
      {isLeveling && <LevelDialog onBack={() => setLeveling(false)} />}
    </>
  );
}

const WAYS = {
  points: ['Point buy', PointBuy],
  array: ['Standard array', StandardArray],
  rolled: ['Roll 4d6', Rolled],
  typed: ['By hand', Typed],
  paper: ['From paper', Paper],
} as const;

/** The ways to arrive at scores besides dropping words. The words follow the scores. */
export function ScoresDialog({ way: asked }: DialogProps['scores']): ReactElement {
  const { closeDialog } = useViewActions();
  const sheet = useSheet();
  const { paper, scoreMethod = 'words' } = sheet.character;
  const [way, setWay] = useState<keyof typeof WAYS>(
    asked ?? (paper ? 'paper' : scoreMethod === 'words' ? 'points' : scoreMethod),
  );
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const kept: FormProps['kept'] = (name, present) => ({
    name,
    inputMode: 'numeric',
    defaultValue: drafts[`${way} ${name}`] ?? present,
    onChange: ({ target: { value } }) => setDrafts((so) => ({ ...so, [`${way} ${name}`]: value })),
  });
  const [, Way] = WAYS[way];
  return (
    <Dialog title="Ability scores" onClose={closeDialog}>
      <div className="grid grid-cols-1 gap-3">
        <div role="group" aria-label="Method" className="flex flex-wrap gap-1">
          {Object.entries(WAYS).map(([id, [label]]) => (
            <Chip key={id} pressed={id === way} onClick={() => setWay(id as typeof way)}>
              {label}
            </Chip>
          ))}
        </div>
        {paper && way !== 'paper' && way !== 'typed' && (
          <p>New scores replace what you copied from paper, hit points too, and increases are added to them.</p>
        )}
        <Way sheet={sheet} kept={kept} />
      </div>
    </Dialog>
  );
}
