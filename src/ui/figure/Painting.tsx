import { createContext, use, type ReactElement, type ReactNode, type SVGProps, useId } from 'react';
import type { Paint, Shape, Texture } from './shapes';

const INK = '#14110e';

const MATERIALS = {
  gold: '#dfb456',
  steel: '#b3bcc4',
  wood: '#85592f',
  ivory: '#efe6d0',
  trousers: '#5f5143',
  flame: '#ee6f3a',
  ink: INK,
};

const TILES: Record<Texture, [width: number, height: number, d: string]> = {
  links: [5, 7, 'M0,0Q2.5,5 5,0M-2.5,3.5Q0,8.5 2.5,3.5Q5,8.5 7.5,3.5'],
  scales: [12, 18, 'M0,0C0,12 12,12 12,0M-6,9C-6,21 6,21 6,9C6,21 18,21 18,9'],
  quilt: [16, 20, 'M0,0 16,20M16,0 0,20'],
};

// SVG ids are shared by the whole page, so each figure prefixes its own.
const IdPrefix = createContext('');

function mix(paint: Paint, color: string): string {
  if (paint === 'base') return color;
  if (paint === 'light') return `color-mix(in srgb, ${color} 76%, #fff8e8)`;
  if (paint === 'dark') return `color-mix(in srgb, ${color} 62%, ${INK})`;
  return MATERIALS[paint];
}

function Stroke({ shape, color }: { shape: Shape; color: string }): ReactElement {
  const prefix = use(IdPrefix);
  const { d } = shape;
  const paint = mix(shape.paint, color);
  if (shape.kind === 'wash') return <path d={d} stroke="none" opacity={shape.opacity} style={{ fill: paint }} />;
  if (shape.kind === 'solid') {
    return (
      <>
        <path d={d} style={{ fill: paint }} />
        {shape.texture && <path d={d} stroke="none" fill={`url(#${prefix}${shape.texture})`} />}
      </>
    );
  }
  return (
    <>
      {shape.kind === 'rod' && <path d={d} strokeWidth={shape.width + Math.min(3.5, shape.width + 1)} />}
      <path d={d} strokeWidth={shape.width} style={{ stroke: paint }} />
    </>
  );
}

interface PaintingProps extends SVGProps<SVGGElement> {
  shapes: readonly Shape[];
  color: string;
}

/** Paints shapes in the shades of one color. It belongs inside a `Canvas`. */
export function Painting({ shapes, color, ...group }: PaintingProps): ReactElement {
  return (
    <g {...group}>
      {shapes.map((shape, index) => (
        <Stroke key={index} shape={shape} color={color} />
      ))}
    </g>
  );
}

/** Gives paintings their outline, their textures and a center line at x = 0. */
export function Canvas({ children }: { children: ReactNode }): ReactElement {
  const prefix = useId();
  return (
    <g
      transform="translate(120 12)"
      fill="none"
      stroke={INK}
      strokeWidth={1.8}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {Object.entries(TILES).map(([name, [width, height, d]]) => (
        <pattern key={name} id={prefix + name} width={width} height={height} patternUnits="userSpaceOnUse">
          <path d={d} strokeWidth={1.1} opacity={0.55} />
        </pattern>
      ))}
      <ellipse cy={420} rx={70} ry={7} fill="#0004" stroke="none" />
      <IdPrefix value={prefix}>{children}</IdPrefix>
    </g>
  );
}
