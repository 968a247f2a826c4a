import { groupBy, sum } from '../collections';
import { memo2 } from '../memo';
import { breach, type Problem } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Owned } from '../schema/character';
import type { Compartment, Container } from '../schema/gear';
import { anyOf, figure, plainWords, pounds } from '../text';
import { SIZES } from '../vocabulary';
import { contentsWeight, describeItem, type ItemView } from './describeItem';
import { enclosing, everyItem, type Located } from './inventory';

/** The inside of a container, or of one of its compartments, with how full it is. */
export interface Space {
  /** Missing for a container that is not divided. */
  compartment?: Compartment;
  limits: Container;
  contents: readonly Owned[];
  weight: number;
  count: number;
}

const matching = (view: ItemView, tags: readonly string[] | undefined): string | undefined =>
  tags?.find((tag) => view.labels.has(tag));

function measure(limits: Container, contents: readonly Owned[], rulebook: Rulebook, compartment?: Compartment): Space {
  const { countsDouble } = limits;
  const count = sum(contents, (inner) => {
    const double = countsDouble && matching(describeItem(inner, rulebook), countsDouble);
    return (inner.quantity ?? 1) * (double ? 2 : 1);
  });
  return { compartment, limits, contents, weight: contentsWeight(contents, rulebook), count };
}

/** A container's compartments, or its one space. What names no compartment lies in the first. */
export const spacesOf = (owned: Owned, rulebook: Rulebook): Space[] => {
  const { container } = describeItem(owned, rulebook).definition;
  if (!container) return [];
  const { compartments } = container;
  const contents = owned.contents ?? [];
  if (!compartments?.length) return [measure(container, contents, rulebook)];
  const groups = groupBy(
    contents,
    (inner) => compartments.find(({ id }) => id === inner.compartment) ?? compartments[0],
  );
  return compartments.map((one) => measure({ ...container, ...one }, groups.get(one) ?? [], rulebook, one));
};

/** Size first, then tags. */
function misfit(view: ItemView, limits: Container, where: string): [code: string, message: string] | undefined {
  if (limits.largestSize && SIZES.indexOf(view.size) > SIZES.indexOf(limits.largestSize)) {
    return ['too-large', `The ${where} is too small for ${view.name}.`];
  }
  const refused = matching(view, limits.refuses);
  if (refused) return ['not-accepted', `The ${where} never takes ${plainWords(refused)} items, such as ${view.name}.`];
  if (limits.accepts?.length && !matching(view, limits.accepts)) {
    return [
      'not-accepted',
      `The ${where} takes only ${anyOf(limits.accepts.map(plainWords))} items, not ${view.name}.`,
    ];
  }
  return undefined;
}

function* overfull({ limits, count, weight }: Space, where: string, key: string, id: string): Generator<Problem> {
  const { maxCount = Infinity, maxWeight = Infinity } = limits;
  if (count > maxCount) {
    const message = `The ${where} has room for ${figure(maxCount)}; that is ${figure(count - maxCount)} too many.`;
    yield breach('container-full', message, `${key}:count`, count, id);
  }
  if (weight > maxWeight) {
    const message = `The ${where} holds ${pounds(maxWeight)}; that is ${pounds(weight - maxWeight)} too heavy.`;
    yield breach('container-full', message, `${key}:weight`, weight, id);
  }
}

function* breachesOf(owned: Owned, rulebook: Rulebook): Generator<Problem> {
  const { name, definition, quantity, unknown } = describeItem(owned, rulebook);
  const { container } = definition;
  if (!container) {
    if (owned.contents?.length && !unknown.includes(owned.item)) {
      yield breach('not-accepted', `${name} is not a container.`, owned.id, owned.contents.length, owned.id);
    }
    return;
  }
  if (quantity > 1) {
    yield breach(
      'stacked-containers',
      `Containers do not stack: list each ${name} by itself.`,
      owned.id,
      quantity,
      owned.id,
    );
  }
  for (const space of spacesOf(owned, rulebook)) {
    const where = space.compartment ? `${name}'s ${space.compartment.name.toLowerCase()}` : name;
    const key = `${owned.id}:${space.compartment?.id ?? ''}`;
    for (const inner of space.contents) {
      const view = describeItem(inner, rulebook);
      const found = view.unknown.includes(inner.item) ? undefined : misfit(view, space.limits, where);
      if (found) yield breach(...found, `${key}:${inner.item}`, view.quantity || 1, inner.id);
    }
    yield* overfull(space, where, key, owned.id);
  }
  for (const inner of container.refusesAnywhere ? everyItem(owned.contents) : []) {
    const view = describeItem(inner, rulebook);
    const tag = matching(view, container.refusesAnywhere);
    if (!tag) continue;
    const message = `The ${name} cannot hold anything ${plainWords(tag)} at any depth, such as ${view.name}.`;
    yield breach('not-accepted', message, `${owned.id}:deep:${inner.item}`, view.quantity || 1, inner.id);
  }
}

/** What is wrong with one container's own contents. It knows nothing of who carries it. */
export const containerBreaches = memo2((owned: Owned, rulebook: Rulebook): Problem[] => [
  ...breachesOf(owned, rulebook),
]);

/** Whether a container around the item protects it. */
export const isSafe = (located: Located, rulebook: Rulebook): boolean =>
  [...enclosing(located)].some(({ owned }) => describeItem(owned, rulebook).definition.container?.protects);
