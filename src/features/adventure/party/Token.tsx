import type { ReactElement } from 'react';
import { cx } from '@/ui/classes';
import { nameOf, type Game } from '../rules';

const COLORS = ['bg-[#9c2f22]', 'bg-[#1f5c8f]', 'bg-[#2c6b3c]', 'bg-[#6a3d9a]'];

/** A player's initial, or their seat if another has the same initial. */
function markOf(game: Game, seat: number): string {
  const initials = game.players.map((_, at) => Array.from(nameOf(game, at))[0]?.toUpperCase());
  return initials.filter((one) => one === initials[seat]).length > 1 ? String(seat + 1) : (initials[seat] ?? '');
}

/** A player's playing piece. */
export function Token({
  game,
  seat,
  className = 'size-7',
}: {
  game: Game;
  seat: number;
  className?: string;
}): ReactElement {
  return (
    <span
      aria-hidden
      className={cx(
        'grid shrink-0 place-items-center rounded-full border-2 border-[#f6efdd] leading-none font-bold text-[#fff] shadow-[0_1px_3px_#0009]',
        COLORS[seat],
        className,
      )}
    >
      {markOf(game, seat)}
    </span>
  );
}
