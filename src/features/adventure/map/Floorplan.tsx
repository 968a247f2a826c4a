import type { ReactElement } from 'react';
import { doorState, lightIn, roomOf, stateOf, type Door, type Game, type Room } from '../rules';
import { DoorMark } from './DoorMark';
import { extentOf, middleOf, outlineOf } from './geometry';

function Patterns(): ReactElement {
  return (
    <defs>
      <pattern id="map-hatch" width={14} height={14} patternUnits="userSpaceOnUse" patternTransform="rotate(32)">
        <path
          d="M1 .5v6M3.5 .5v6M6 .5v6M7.5 1h6M7.5 3.5h6M7.5 6h6M.5 8h6M.5 10.5h6M.5 13h6M8 7.5v6M10.5 7.5v6M13 7.5v6"
          strokeWidth={0.6}
          className="stroke-ink/70"
        />
      </pattern>
      <pattern id="map-flags" x={4} y={4} width={13} height={13} patternUnits="userSpaceOnUse">
        <path d="M0 13V0h13" strokeWidth={0.7} className="fill-none stroke-edge/35" />
      </pattern>
      <pattern id="map-waves" width={68} height={52} patternUnits="userSpaceOnUse">
        <path d="M4 12q4-4 8 0t8 0t8 0M38 38q4-4 8 0t8 0" strokeWidth={0.7} className="fill-none stroke-edge/40" />
      </pattern>
      <pattern id="map-turf" width={68} height={52} patternUnits="userSpaceOnUse">
        <path
          d="M12 14l-2-4M14 14V8M16 14l2-4M46 40l-2-4M48 40v-6M50 40l2-4"
          strokeWidth={0.7}
          className="stroke-edge/40"
        />
      </pattern>
      <radialGradient id="map-glow" r="70%">
        <stop offset="35%" stopColor="#ffeab0" />
        <stop offset="100%" stopColor="#b98f4c" />
      </radialGradient>
      <filter id="map-ragged">
        <feTurbulence baseFrequency={0.07} numOctaves={1} />
        <feDisplacementMap in="SourceGraphic" scale={9} xChannelSelector="R" yChannelSelector="G" />
      </filter>
    </defs>
  );
}

function Compass({ at: [x, y] }: { at: [number, number] }): ReactElement {
  return (
    <g transform={`translate(${x} ${y + 4})`} strokeWidth={0.7} className="stroke-muted">
      <circle r={17} className="fill-page" />
      <circle r={14} strokeDasharray="1 2.66" className="fill-none" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.6 : 1})`}>
          <path d="M0-27L5-5L0 0z" className={angle === 0 ? 'fill-accent' : 'fill-muted'} />
          <path d="M0-27L-5-5L0 0z" className="fill-panel" />
        </g>
      ))}
      <text y={-30} textAnchor="middle" className="fill-accent stroke-none font-display text-[10px] font-bold">
        N
      </text>
    </g>
  );
}

/** The ink of the map: the rooms that are known, and every door that they have. */
export function Floorplan({ game }: { game: Game }): ReactElement {
  const { world } = game;
  const [width, height] = extentOf(world);
  const rooms = world.rooms.filter(({ id }) => stateOf(game, id).known);
  const doors = world.doors.filter(({ between }) => between.some((id) => stateOf(game, id).known === 'visited'));
  const placeOf = ({ between }: Door): { transform: string; turned: boolean } => {
    const [one, other] = between.map((id) => roomOf(world, id)) as [Room, Room];
    const middle = middleOf({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
    return { transform: `translate(${middle.join(' ')})`, turned: one.y === other.y };
  };
  const fillOf = (room: Room): string =>
    room.dark ? (lightIn(game, room) ? 'url(#map-glow)' : '#3b342b') : 'var(--color-panel)';
  const spare = [3, 2, 1, 0]
    .flatMap((x) => [0, 1, 2, 3].map((y) => ({ x, y })))
    .find(
      (cell) =>
        middleOf(cell)[0] < width &&
        middleOf(cell)[1] < height &&
        !world.rooms.some(({ x, y }) => x === cell.x && y === cell.y),
    );
  return (
    <svg aria-hidden viewBox={`0 0 ${width} ${height}`} className="absolute inset-0 size-full">
      <Patterns />
      <rect width={width} height={height} fill={world.dungeon === 'authored' ? 'url(#map-waves)' : 'url(#map-turf)'} />
      {spare && <Compass at={middleOf(spare)} />}
      <mask id="map-rock">
        <g filter="url(#map-ragged)">
          {rooms.map((room) => (
            <polygon key={room.id} points={outlineOf(room)} stroke="#fff" strokeWidth={21} strokeLinejoin="round" />
          ))}
        </g>
      </mask>
      <g mask="url(#map-rock)">
        <rect width={width} height={height} className="fill-raised" />
        <rect width={width} height={height} fill="url(#map-hatch)" />
      </g>
      {rooms.map((room) => (
        <g key={room.id} className="adventure-appear">
          <polygon points={outlineOf(room)} fill={fillOf(room)} />
          <polygon
            points={outlineOf(room)}
            fill="url(#map-flags)"
            strokeWidth={2.6}
            strokeLinejoin="round"
            className="stroke-ink"
          />
        </g>
      ))}
      {doors.map((door) => {
        const { transform, turned } = placeOf(door);
        return (
          <g key={door.id} transform={transform} className="adventure-appear">
            <g transform={turned ? 'rotate(90)' : undefined}>
              <rect x={-10} y={-14} width={20} height={28} className="fill-panel" />
              <path d="M-10-12v24M10-12v24" strokeWidth={2.6} className="stroke-ink" />
            </g>
            <DoorMark state={doorState(game, door)} turned={turned} />
          </g>
        );
      })}
    </svg>
  );
}
