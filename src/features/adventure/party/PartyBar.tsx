import type { ReactElement } from 'react';
import { cx } from '@/ui/classes';
import { useDropZone } from '@/ui/drag';
import { Icon } from '@/ui/Icon';
import type { Target } from '../dragRules';
import { doorState, findCarried, nameOf, playerOf, roomOf, type Game } from '../rules';
import { Token } from './Token';

function Seat({ game, seat }: { game: Game; seat: number }): ReactElement {
  const name = nameOf(game, seat);
  const zone = useDropZone<Target>({ target: { seat }, label: name });
  const { props, goal } = game.world.plan;
  const locked = game.world.doors.filter((door) => doorState(game, door) === 'locked');
  const wanted = new Set([goal.thing, ...locked.map(({ lock }) => lock?.key)]);
  const held = props.filter(({ id }) => wanted.has(id) && findCarried(game, id, seat));
  return (
    <li
      ref={zone}
      aria-current={seat === game.turn || undefined}
      className={cx(
        'flex min-h-11 min-w-0 items-center gap-2 rounded-xl border px-2 py-1',
        seat === game.turn && 'border-accent bg-raised',
      )}
    >
      <Token game={game} seat={seat} />
      <div className="min-w-0 flex-1 leading-tight">
        <p className={cx('truncate', seat === game.turn && 'font-bold')}>{name}</p>
        <p className="truncate text-xs text-muted">{roomOf(game.world, playerOf(game, seat).room).name}</p>
      </div>
      <div className="flex max-w-9 flex-wrap justify-end text-accent">
        {held.map((prop) => (
          <span key={prop.id} role="img" aria-label={`Has the ${prop.name}`} title={prop.name}>
            <Icon icon={prop.icon} className="size-4" />
          </span>
        ))}
      </div>
    </li>
  );
}

/** Who is where, and who has the keys that are still needed. A thing that is dropped on a player is given to them. */
export function PartyBar({ game }: { game: Game }): ReactElement {
  return (
    <ul
      aria-label="Party"
      className="grid min-w-0 flex-1 grid-cols-2 gap-1.5 md:auto-cols-[minmax(0,12rem)] md:grid-flow-col md:grid-cols-none"
    >
      {game.players.map((_, seat) => (
        <Seat key={seat} game={game} seat={seat} />
      ))}
    </ul>
  );
}
