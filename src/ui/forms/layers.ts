import { anyOf, groupBy, type Rulebook } from '@/engine';
import type { Option } from './options';

const [STEP, OUTERMOST] = [10, 1000];

/** Every place that a clothing type could take in a slot, from the skin out. `except` is the type being placed. */
export function layerOptions(slot: string, rulebook: Rulebook, except?: string): Option[] {
  const others = [...rulebook.clothingTypes.values()].filter((type) => type.slot === slot && type.id !== except);
  const layers = [...groupBy(others, (type) => type.layer)]
    .sort(([one], [other]) => one - other)
    .map(([layer, types]) => ({ layer, name: anyOf(types.map((type) => type.name.toLowerCase())) }));
  const [first] = layers;
  if (!first) return [{ value: String(STEP), label: 'The only layer' }];
  const places: [layer: number, label: string][] = [];
  if (first.layer > 0) places.push([Math.floor(first.layer / 2), `Under ${first.name}`]);
  for (const [index, { layer, name }] of layers.entries()) {
    const next = layers[index + 1];
    const over = next ? Math.floor((layer + next.layer) / 2) : Math.min(layer + STEP, OUTERMOST);
    places.push([layer, `In place of ${name}`]);
    if (over > layer) places.push([over, next ? `Over ${name}, under ${next.name}` : `Over ${name}, outermost`]);
  }
  return places.map(([layer, label]) => ({ value: String(layer), label }));
}

/** The options with a type's present layer standing for the gap that it lies in, so that opening a form moves nothing. */
export function withLayer(options: Option[], layer: number): Option[] {
  if (!Number.isInteger(layer) || options.some(({ value }) => Number(value) === layer)) return options;
  const isShared = ({ label }: Option): boolean => label.startsWith('In place');
  const gap = options.findLastIndex((option) => isShared(option) && Number(option.value) < layer) + 1;
  return options.map((option, index) => (index === gap ? { ...option, value: String(layer) } : option));
}

/** The nearest layer of a slot that lies over all of these types, if any of them is in the slot. */
export function layerOver(beneath: unknown[], slot: string, rulebook: Rulebook, except?: string): number | undefined {
  const layers = [...rulebook.clothingTypes.values()].flatMap((type) =>
    type.slot === slot && beneath.includes(type.id) ? type.layer : [],
  );
  if (layers.length === 0) return undefined;
  return layerOptions(slot, rulebook, except)
    .map(({ value }) => Number(value))
    .find((layer) => layer > Math.max(...layers));
}
