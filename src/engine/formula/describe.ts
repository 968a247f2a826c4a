import { allOf, anyOf, capitalize, figure, plainWords } from '../text';
import type { Expression } from './parse';

const SIGNS: Record<string, string> = {
  '*': '×',
  '/': '÷',
  '-': '−',
  '<=': '≤',
  '>=': '≥',
  '==': '=',
  '!=': '≠',
  '&&': 'and',
  '||': 'or',
};

const RANKS = [['||'], ['&&'], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/']];

const QUESTIONS: Record<string, (names: string) => string> = {
  classLevel: (names) => `${names} level`,
  conditionLevel: (names) => `${names} level`,
  spent: (names) => `the spent uses of ${names}`,
  innate: (names) => `innate ${names}`,
  hasScore: (names) => `a chosen ${names}`,
  wearing: (names) => `wearing ${names}`,
  holding: (names) => `holding ${names}`,
  has: (names) => `having ${names}`,
  switchedOn: (names) => `using ${names}`,
  edge: (names) => `Advantage or Disadvantage on ${names.replace(/^\w+ /, '')}`,
  yes: (names) => `you said yes to “${capitalize(names)}”`,
  chosenFor: (names) => `the weapon for ${names}`,
  owner: (names) => `its owner's ${names}`,
  stated: (names) => `its ${names}`,
  is: (names) => names,
  pickedIn: (names) => `picked for ${names}`,
};

const CALLS: Record<string, (values: string[]) => string> = {
  min: (values) => `the lower of ${allOf(values)}`,
  max: (values) => `the higher of ${allOf(values)}`,
  floor: ([value]) => `${value}, rounded down`,
  ceil: ([value]) => `${value}, rounded up`,
  countHeld: ([test]) => `how many held things are ${test}`,
  anyHeld: ([test]) => `holding anything that is ${test}`,
  castingAttack: () => 'the spell attack bonus',
  castingDc: () => 'the spell save DC',
  team: () => 'what its team can carry',
  table: ([value]) => `by ${value}`,
};

/** The functions that take nothing, where their names do not say it. */
const READINGS: Record<string, string> = { amount: 'the amount', castLevel: 'the level it is cast at' };

/** How tightly a part holds together. A call that is put in words has no clear end, so it needs brackets anywhere. */
function rank(node: Expression): number {
  if (node.kind === 'either' || (node.kind === 'call' && node.name in CALLS)) return -1;
  return node.kind === 'binary' ? RANKS.findIndex((operators) => operators.includes(node.operator)) : RANKS.length;
}

/** A formula in a player's words: `5 × Proficiency Bonus`. */
export function describe(node: Expression, statName: (id: string) => string): string {
  const inner = (child: Expression, least = -1): string =>
    rank(child) < least ? `(${describe(child, statName)})` : describe(child, statName);
  switch (node.kind) {
    case 'number':
      return figure(node.value);
    case 'stat':
      return statName(node.id);
    case 'unary':
      return `${node.operator === '!' ? 'not ' : '−'}${inner(node.operand, RANKS.length)}`;
    case 'binary': {
      const least = rank(node);
      return `${inner(node.left, least)} ${SIGNS[node.operator] ?? node.operator} ${inner(node.right, least + 1)}`;
    }
    case 'either':
      return `${inner(node.yes, 0)} if ${inner(node.test, 0)}, otherwise ${inner(node.no)}`;
    case 'call':
      return (
        CALLS[node.name]?.(node.values.map((value) => inner(value, 0))) ?? READINGS[node.name] ?? plainWords(node.name)
      );
    case 'question': {
      // The other names only stand in for the first.
      const asked = node.name.endsWith('Level') ? node.names.slice(0, 1) : node.names;
      const names = anyOf(asked.map((name) => plainWords(name.replace(/^.*:/, ''))));
      return QUESTIONS[node.name]?.(names) ?? names;
    }
  }
}
