import { memo, type ReactElement } from 'react';
import { BODY, DEFAULT_HAIR, DEFAULT_SKIN, FIST, FRINGE, HANDS, HEAD, LOCKS } from './body';
import { dress, inHand, type Garment, type Piece } from './outfit';
import { Canvas, Painting } from './Painting';

export type { Piece };

/** What the figure wears and holds. The main hand is on the viewer's left. */
export interface DollProps {
  worn: readonly Piece[];
  main?: Piece | undefined;
  off?: Piece | undefined;
  skin?: string | undefined;
  hair?: string | undefined;
  label: string;
  className?: string;
}

// A faint rim keeps black cloth and dark hair apart from a dark page.
const RIM = { filter: 'drop-shadow(0 0 1px #f6efdd88)' };

function Fronts({ garments }: { garments: readonly Garment[] }): ReactElement[] {
  return garments.map(({ look, front, color, transform }, index) => (
    <Painting key={index} data-look={look} shapes={front} color={color} transform={transform} />
  ));
}

function Parts({ garments, part }: { garments: readonly Garment[]; part: 'back' | 'legs' }): ReactElement[] {
  return garments.flatMap(({ look, color, [part]: shapes }, index) =>
    shapes ? <Painting key={index} data-part={`${look} ${part}`} shapes={shapes} color={color} /> : [],
  );
}

function Held({ piece, side, fingers }: { piece: Piece; side: 1 | -1; fingers: string }): ReactElement {
  const { front, color, tilt = 0, hidesHand } = inHand(piece);
  return (
    <g data-look={piece.look} transform={`scale(${side} 1) translate(67 234) rotate(${tilt})`}>
      <Painting shapes={front} color={color} />
      {!hidesHand && <Painting data-part="fingers" shapes={FIST} color={fingers} />}
    </g>
  );
}

/** The paper doll: a figure dressed in what a character wears and holds. */
export const Doll = memo(function Doll(props: DollProps): ReactElement {
  const { worn, main, off, skin = DEFAULT_SKIN, hair = DEFAULT_HAIR, label, className } = props;
  const garments = dress(worn);
  const rings = garments.filter(({ depth }) => depth === 'ring');
  const others = garments.filter(({ depth }) => depth !== 'ring');
  const fingers = garments.findLast(({ look }) => look === 'gloves')?.color ?? skin;
  const hands = (covering: boolean): ReactElement[] =>
    [main, off].flatMap((piece, index) =>
      piece && !!inHand(piece).hidesHand === covering ? (
        <Held key={index} piece={piece} side={index ? 1 : -1} fingers={fingers} />
      ) : (
        []
      ),
    );
  return (
    <svg role="img" aria-label={label} viewBox="0 0 240 440" className={className} style={RIM}>
      <Canvas>
        <Parts garments={garments.toReversed()} part="back" />
        {!garments.some(({ hidesHair }) => hidesHair) && <Painting data-part="locks" shapes={LOCKS} color={hair} />}
        <Painting data-part="body" shapes={[...BODY, ...HANDS, ...HEAD]} color={skin} />
        <Painting data-part="fringe" shapes={FRINGE} color={hair} />
        <Parts garments={garments} part="legs" />
        <Fronts garments={others} />
        {hands(false)}
        <Fronts garments={rings} />
        {hands(true)}
      </Canvas>
    </svg>
  );
});
