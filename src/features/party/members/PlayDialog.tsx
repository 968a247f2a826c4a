import { useState, type ReactElement } from 'react';
import {
  awaitingDawn,
  conditionLevel,
  damageTypesOf,
  figure,
  hitPointsOf,
  LIMITS,
  numberFrom,
  type Move,
  type Sheet,
} from '@/engine';
import { useApp } from '@/store/hooks';

import { Select, Switch, TextField } from '@/ui/fields';
import { experienceOf } from '@/ui/leveling/experience';
import { Hint } from '@/ui/Section';
import { AskDialog, type Answers, type Outcome } from '../AskDialog';
import { useSitting, type Known } from '../sitting';
import { Choosing } from './Choosing';
import { playOn } from './playing';

/** What a game master can do to several members at once. */
export const DEEDS = { damage: 'Damage', heal: 'Heal', condition: 'Condition', experience: 'Experience', rest: 'Rest' };

/** One of those. */
export type Deed = keyof typeof DEEDS;

interface Plan {
  title: string;
  moveFor: (sheet: Sheet, member: string) => Move;
}

interface Settings {
  members: Known[];
  halved: string[];
  isShared: boolean;
  newSeed: () => number;
}

const countIn = ({ number }: Answers, name: string): number =>
  numberFrom(number('amount'), { name, min: 1, max: LIMITS.quantity });

const PLANS: Record<Deed, (answers: Answers, settings: Settings) => Plan> = {
  damage(answers, { halved }) {
    const [whole, damageType] = [countIn(answers, 'Damage'), answers.text('type') || undefined];
    return {
      title: 'Damage',
      moveFor(_, member) {
        const amount = halved.includes(member) ? Math.floor(whole / 2) : whole;
        return amount > 0
          ? { type: 'damage', amount, damageType }
          : { type: 'batch', moves: [], message: 'Took none.' };
      },
    };
  },
  heal(answers) {
    const amount = countIn(answers, 'Hit points');
    if (answers.pressed !== 'temporary') return { title: 'Healing', moveFor: () => ({ type: 'heal', amount }) };
    // They do not add up, and nobody would give up more for fewer.
    const moveFor = (sheet: Sheet): Move => ({
      type: 'setTempHp',
      amount: Math.max(amount, hitPointsOf(sheet).temporary),
    });
    return { title: 'Temporary hit points', moveFor };
  },
  condition: ({ text, number, pressed }) => ({
    title: pressed === 'end' ? 'A condition ends' : 'A condition',
    moveFor(sheet) {
      const condition = text('condition');
      const now = sheet.rulebook.conditions.get(condition)?.levels ? conditionLevel(sheet, condition) : 0;
      const level = pressed === 'end' ? Math.max(0, now - 1) : now + 1;
      return { type: 'setCondition', condition, level, rounds: (pressed !== 'end' && number('rounds')) || undefined };
    },
  }),
  experience(answers, { members, isShared }) {
    const points = Math.floor(countIn(answers, 'Experience') / (isShared ? Math.max(1, members.length) : 1));
    return {
      title: `${figure(points)} XP`,
      moveFor: (sheet) => ({ type: 'setExperience', points: experienceOf(sheet) + points }),
    };
  },
  rest: ({ pressed }, { newSeed }) =>
    pressed === 'short'
      ? { title: 'A short rest', moveFor: () => ({ type: 'rest', length: 'short' }) }
      : {
          title: 'A long rest',
          moveFor(sheet) {
            const dawn: Move[] = awaitingDawn(sheet).length > 0 ? [{ type: 'dawn', seed: newSeed() }] : [];
            return { type: 'batch', moves: [{ type: 'rest', length: 'long' }, ...dawn] };
          },
        },
};

/** The words of each deed's button, and of any second one with its value. */
const BUTTONS: Record<Deed, [submit: string, other?: [label: string, value: string]]> = {
  damage: ['Deal damage'],
  heal: ['Heal', ['Give as temporary', 'temporary']],
  condition: ['Give it', ['End it', 'end']],
  experience: ['Award'],
  rest: ['Long rest', ['Short rest', 'short']],
};

const byName = <T extends { id: string; name: string }>(entries: T[]): ReactElement[] =>
  [...new Map(entries.map((entry) => [entry.id, entry])).values()]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));

/** Damage, healing, a condition, experience or a rest, for one member, several or all. */
export function PlayDialog({ deed, who, onClose }: { deed: Deed; who?: string; onClose: () => void }): ReactElement {
  const app = useApp();
  const { party, known } = useSitting();
  const isForAll = deed === 'experience' || deed === 'rest' || known.length === 1;
  const [chosen, setChosen] = useState(who ? [who] : isForAll ? known.map(({ id }) => id) : []);
  const [halved, setHalved] = useState<string[]>([]);
  const [isShared, setShared] = useState(false);
  const members = known.filter(({ id }) => chosen.includes(id));
  const rulebooks = [...new Set(known.map(({ sheet }) => sheet.rulebook))];
  const [submit, other] = BUTTONS[deed];
  function play(answers: Answers): Outcome {
    const { title, moveFor } = PLANS[deed](answers, { members, halved, isShared, newSeed: app.newSeed });
    return playOn(app, party.id, members, title, moveFor);
  }
  const amount = (label: string): ReactElement => (
    <TextField name="amount" inputMode="numeric" label={label} data-autofocus />
  );
  return (
    <AskDialog title={DEEDS[deed]} submit={submit} other={other} onSubmit={play} onClose={onClose}>
      <Choosing label="For whom" among={known} chosen={chosen} onChange={setChosen} />
      {deed === 'damage' && (
        <>
          <div className="grid grid-cols-2 gap-2">
            {amount('Amount')}
            <Select name="type" label="Type">
              <option value="">Not stated</option>
              {byName(rulebooks.flatMap(damageTypesOf))}
            </Select>
          </div>
          {members.length > 0 && (
            <Choosing label="Who takes half" among={members} chosen={halved} onChange={setHalved} />
          )}
          <Hint>Each one’s resistances and temporary hit points count.</Hint>
        </>
      )}
      {deed === 'heal' && amount('Hit points')}
      {deed === 'condition' && (
        <div className="grid grid-cols-2 gap-2">
          <Select name="condition" label="Condition" data-autofocus>
            {byName(rulebooks.flatMap(({ conditions }) => [...conditions.values()].filter(({ hidden }) => !hidden)))}
          </Select>
          <TextField name="rounds" inputMode="numeric" label="For how many rounds" placeholder="Until ended" />
        </div>
      )}
      {deed === 'experience' && (
        <>
          {amount('Points')}
          <Switch on={isShared} onChange={setShared}>
            Share them evenly, in place of that many each
          </Switch>
        </>
      )}
      {deed === 'rest' && (
        <Hint>Each player spends hit dice and prepares spells on their own sheet. A long rest runs past dawn.</Hint>
      )}
    </AskDialog>
  );
}
