import type { ReactElement } from 'react';
import { figure, type Sheet } from '@/engine';
import type { Card } from '@/party';
import { cx } from '@/ui/classes';
import { HealthBar } from '@/ui/HealthBar';
import { Tag } from '@/ui/Tag';
import { StatNumber } from './StatNumber';

const LIFE = { up: undefined, dying: 'Dying', stable: 'Stable', dead: 'Dead' };

/** `Dying: 1 saved, 2 failed`, for a member who is not on their feet. */
export const lifeText = ({ life, deathSaves }: Card): string | undefined =>
  life === 'dying' && deathSaves ? `Dying: ${deathSaves.successes} saved, ${deathSaves.failures} failed` : LIFE[life];

/** `Concentrating: Bless · 9 rounds`. */
export const effectText = ({ name, time, isConcentration }: Card['effects'][number]): string =>
  `${isConcentration ? 'Concentrating: ' : ''}${name}${time ? ` · ${time}` : ''}`;

/** A member's hit points, as a number and a bar that empties. */
export function HitPoints({ card: { hitPoints } }: { card: Card }): ReactElement {
  const { current, max, temporary } = hitPoints;
  return (
    <span className="block w-full text-left">
      <span className="flex flex-wrap items-baseline gap-x-1">
        <b className="font-display text-2xl leading-tight tabular-nums">{figure(current)}</b>{' '}
        <span className="text-xs text-muted">/ {figure(max)} hit points</span>{' '}
        {temporary > 0 && <span className="text-xs font-semibold text-focus">+{figure(temporary)} temporary</span>}
      </span>
      <HealthBar of={hitPoints} className="h-1.5!" />
    </span>
  );
}

const TILE = 'flex min-h-tap min-w-tap flex-auto flex-col items-center justify-center rounded-lg bg-raised px-1 py-1';

/** The numbers that a game master asks for, what is going on with the member, and what they have left. */
export function CardFace({ card, sheet }: { card: Card; sheet?: Sheet }): ReactElement {
  const { numbers, effects, pools } = card;
  return (
    <>
      <div className="flex flex-wrap gap-1">
        {numbers.map(({ stat, name, label, value }) => (
          <StatNumber key={stat} sheet={sheet} stat={stat} className={TILE}>
            <span className="sr-only">{name} </span>
            <b className="font-display text-base leading-tight">{figure(value)}</b>
            <span aria-hidden className="text-[0.6875rem] leading-tight text-muted">
              {label}
            </span>
          </StatNumber>
        ))}
      </div>
      {(effects.length > 0 || card.life !== 'up') && (
        <p className="flex flex-wrap gap-1 *:max-w-full *:whitespace-normal!">
          <Tag tone="bad">{lifeText(card)}</Tag>
          {effects.map((effect, at) => (
            <Tag key={at} tone={effect.isCondition ? 'bad' : 'magic'}>
              {effectText(effect)}
            </Tag>
          ))}
        </p>
      )}
      {pools.length > 0 && (
        <ul aria-label="Pools" className="flex flex-wrap gap-x-3 text-xs text-muted">
          {pools.map(({ name, left, max }, at) => (
            <li key={at}>
              {name}{' '}
              <b className={cx('whitespace-nowrap tabular-nums', left > 0 ? 'text-ink' : 'text-bad')}>
                {figure(left)}/{figure(max)}
              </b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
