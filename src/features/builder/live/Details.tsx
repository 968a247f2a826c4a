import type { ReactElement, ReactNode } from 'react';
import {
  attackText,
  attackWith,
  slotsOf,
  statOf,
  statsIn,
  traitsOf,
  weaponsOf,
  type Sheet,
  type StatValue,
} from '@/engine';
import { Hint, Section } from '@/ui/Section';
import { usePaged } from '@/ui/usePaged';
import { useViewActions } from '../view';
import { LiveNumber } from './LiveNumber';
import { Problems } from './Problems';
import { StillToChoose } from './StillToChoose';

function Line({ name, onClick, children }: { name: string; onClick: () => void; children: ReactNode }): ReactElement {
  return (
    <li>
      <button
        type="button"
        onClick={onClick}
        className="flex min-h-tap w-full flex-wrap items-center justify-between gap-x-2 py-1 text-left hover:bg-hover"
      >
        <span className="min-w-0 font-semibold">{name}</span>{' '}
        <span className="text-[0.8125rem] text-muted">{children}</span>
      </button>
    </li>
  );
}

const MOST_ATTACKS = 10;

function Attacks({ sheet }: { sheet: Sheet }): ReactElement {
  const { openDialog } = useViewActions();
  const weapons = weaponsOf(sheet);
  const attacks = weapons.slice(0, MOST_ATTACKS).flatMap((owned) => attackWith(owned, sheet) ?? []);
  return (
    <Section title="Attacks">
      <ul className="divide-y border-t">
        {attacks.map((attack) => (
          <Line
            key={attack.id}
            name={attack.view.name}
            onClick={() => openDialog('stat', { id: attack.toHit.id, weapon: attack.id })}
          >
            {attackText(attack)}
          </Line>
        ))}
      </ul>
      {weapons.length > MOST_ATTACKS && <Hint>The sheet has {weapons.length - MOST_ATTACKS} more.</Hint>}
    </Section>
  );
}

function MoreNumbers({ sheet }: { sheet: Sheet }): ReactElement {
  const { openDialog } = useViewActions();
  const ranges = [...statsIn(sheet, 'senses'), ...statsIn(sheet, 'speeds')].filter(
    ({ id, value }) => value > 0 && id !== 'speed',
  );
  const [stats, more] = usePaged<StatValue>([
    ...statsIn(sheet, undefined),
    ...ranges,
    ...['proficiencyBonus', 'passive.perception', ...slotsOf(sheet).map(({ key }) => key)].map((id) =>
      statOf(sheet, id),
    ),
  ]);
  const training = Object.entries({ save: 'Saves', armor: 'Armor', weapon: 'Weapons', skill: 'Skills' }).map(
    ([kind, label]) => ({ label, names: traitsOf(sheet, kind).map(({ name }) => name) }),
  );
  return (
    <Section title="And more">
      <ul className="divide-y border-y">
        {stats.map((stat) => (
          <Line key={stat.id} name={stat.name} onClick={() => openDialog('stat', { id: stat.id })}>
            <LiveNumber id={stat.id} />
          </Line>
        ))}
      </ul>
      {more}
      {training.map(({ label, names }) => (
        <p key={label} className="mt-1.5 text-[0.8125rem]">
          <span className="font-semibold">{label}:</span> {names.join(', ') || 'no training'}
        </p>
      ))}
    </Section>
  );
}

/** What the live sheet has beneath its key numbers: problems, open choices, attacks and training. */
export function Details({ sheet }: { sheet: Sheet }): ReactElement {
  return (
    <>
      <Problems sheet={sheet} />
      <StillToChoose sheet={sheet} />
      <Attacks sheet={sheet} />
      <MoreNumbers sheet={sheet} />
    </>
  );
}
