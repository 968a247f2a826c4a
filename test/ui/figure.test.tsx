// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { HELD_LOOKS, WORN_LOOKS } from '@/engine/vocabulary';
import { Doll, type DollProps, type Piece } from '@/ui/figure/Doll';

afterEach(cleanup);

const LOOKS = [...WORN_LOOKS, ...HELD_LOOKS];
const draw = (props: Partial<DollProps>) => render(<Doll worn={[]} label="Mira" {...props} />).container;
const painted = (figure: Element, selector = '[data-look]') =>
  [...figure.querySelectorAll(selector)].map((g) => g.getAttribute('data-look') ?? g.getAttribute('data-part'));
const paths = (figure: Element) => [...figure.querySelectorAll('[data-look] path')].map((p) => p.getAttribute('d'));
const torso = (look: Piece['look'], layer: number): Piece => ({ look, layer, slot: 'torso' });
const many = (look: Piece['look'], length: number): Piece[] => Array.from({ length }, () => ({ look }));

test('The figure is one image, named by its label.', () => {
  draw({});
  expect(screen.getByRole('img', { name: 'Mira' }).getAttribute('viewBox')).toBe('0 0 240 440');
});

test('Every look has a drawing of its own.', () => {
  const figures = [
    ...WORN_LOOKS.map((look) => draw({ worn: [{ look }] })),
    ...HELD_LOOKS.map((look) => draw({ main: { look } })),
  ];
  const drawings = figures.map((figure) => paths(figure).join());
  expect(new Set(drawings).size).toBe(LOOKS.length);
  for (const drawing of drawings) expect(drawing).toMatch(/^M[-\d., MLQCZa]+$/);
});

test.each(LOOKS)('The %s look takes its color, whether worn or held.', (look) => {
  const piece = { look, color: '#123456' };
  const figure = draw({ worn: [piece], main: piece, off: piece });
  expect(painted(figure)).toEqual([look, look, look]);
  for (const group of figure.querySelectorAll('[data-look]')) expect(group.innerHTML).toMatch(/#123456|18, 52, 86/);
});

test.each([
  [5, ['tabard', 'tunic', 'mail', 'cloak']],
  [15, ['tunic', 'tabard', 'mail', 'cloak']],
  [25, ['tunic', 'mail', 'tabard', 'cloak']],
  [35, ['tunic', 'mail', 'cloak', 'tabard']],
])('A tabard at layer %i is painted in layer order.', (layer, order) => {
  const worn = [torso('cloak', 30), torso('tabard', layer), torso('mail', 20), torso('tunic', 10)];
  expect(painted(draw({ worn }))).toEqual(order);
});

test('A belt stays over armor that is worn over a cape.', () => {
  const worn: Piece[] = [{ look: 'belt', slot: 'waist', layer: 10 }, torso('plate', 20), torso('cape', 5)];
  expect(painted(draw({ worn }))).toEqual(['cape', 'plate', 'belt']);
});

test('A cloak hangs behind the body, boots cover trousers and a robe covers boots.', () => {
  const worn: Piece[] = [
    torso('robe', 15),
    torso('cloak', 30),
    torso('tunic', 10),
    { look: 'boots', slot: 'feet', layer: 20 },
  ];
  const order = ['cloak back', 'locks', 'body', 'fringe', 'tunic legs', 'boots', 'tunic', 'robe', 'cloak'];
  expect(painted(draw({ worn }), '[data-look], [data-part]')).toEqual(order);
});

test('A helmet tucks the hair away, and a hat does not.', () => {
  expect(painted(draw({ worn: [{ look: 'helmet' }] }), '[data-part]')).not.toContain('locks');
  expect(painted(draw({ worn: [{ look: 'hat' }] }), '[data-part]')).toContain('locks');
});

test.each([
  ['ring', 2, 2],
  ['ring', 10, 10],
  ['orbit', 3, 3],
  ['orbit', 5, 3],
] as const)('The %s look worn %i times shows in %i places.', (look, count, shown) => {
  const groups = [...draw({ worn: many(look, count) }).querySelectorAll('[data-look]')];
  expect(groups).toHaveLength(shown);
  expect(new Set(groups.map((group) => group.getAttribute('transform'))).size).toBe(shown);
});

test("The main hand is mirrored to the viewer's left.", () => {
  const figure = draw({ main: { look: 'axe' }, off: { look: 'torch' } });
  expect(figure.querySelector('[data-look=axe]')?.getAttribute('transform')).toContain('scale(-1 1)');
  expect(figure.querySelector('[data-look=torch]')?.getAttribute('transform')).toContain('scale(1 1)');
});

test('Gloved fingers close over a grip, and a shield hides its hand and rings.', () => {
  const worn: Piece[] = [{ look: 'ring' }, { look: 'gloves', color: '#123456' }];
  const figure = draw({ worn, main: { look: 'sword' }, off: { look: 'shield' } });
  expect(painted(figure, '[data-look], [data-part=fingers]')).toEqual(['gloves', 'sword', 'fingers', 'ring', 'shield']);
  expect(figure.querySelector('[data-part=fingers]')?.innerHTML).toMatch(/#123456|18, 52, 86/);
});

test('Figures on one page share no ids, and each uses its own textures.', () => {
  const figures = [draw({ worn: [{ look: 'mail' }] }), draw({ worn: [{ look: 'mail' }] })];
  const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const figure of figures) {
    const own = [...figure.querySelectorAll('pattern')].map(({ id }) => `url(#${id})`);
    expect(own).toContain(figure.querySelector('[fill^=url]')?.getAttribute('fill'));
  }
});
