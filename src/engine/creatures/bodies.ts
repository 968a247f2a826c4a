import { blankCharacter } from '../character/blank';
import { sum } from '../collections';
import { MENTAL } from '../formula/functions';
import { breach, softened, unknownEntry, type Problem } from '../problem';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Ally, Character } from '../schema/character';
import type { Creature } from '../schema/creature';
import type { Sheet } from '../sheet/derive';
import { figure, isolated, nameFromId, pounds } from '../text';
import { bardingOn, loadWeight } from './load';
import { FORM, type Form } from './statBlock';

/** How a creature was brought, and what the animals that pull it can carry. */
export type Summoning = Pick<Ally, 'level' | 'ability' | 'mode' | 'traits'> & { team?: number };

/** A creature as a character, so that the same engine works it out and the same moves change it. */
export function bodyOf(
  creature: Creature,
  owner: Sheet,
  fields: Partial<Character> = {},
  { level = 0, ability, mode, traits, team }: Summoning = {},
): Character {
  const cast = { level, abilities: ability ? [ability] : MENTAL, by: owner.scope.stat, team };
  const form: Form = { creature, mode, traits, cast };
  const body = { ...blankCharacter(creature.id), name: creature.name, ...fields, [FORM]: form };
  return body;
}

/** What an ally is called. */
export const allyName = ({ name, creature }: Ally, { creatures }: Rulebook): string =>
  isolated(name?.trim() ?? '') || (creatures.get(creature)?.name ?? nameFromId(creature));

/** One of a character's allies, worked out. */
export interface AllyLine {
  ally: Ally;
  name: string;
  creature: Creature;
  sheet: Sheet;
  /** In pounds: what it carries, and what it can. */
  load: number;
  capacity: number;
}

/** `derive`, which is handed in because it asks about the allies itself. */
type Derive = (character: Character, rulebook: Rulebook) => Sheet;

/** Works out one ally, if a pack defines its creature. */
export function allyLine(ally: Ally, owner: Sheet, derive: Derive): AllyLine | undefined {
  const { character, rulebook } = owner;
  const creature = rulebook.creatures.get(ally.creature);
  if (!creature) return undefined;
  const { id, play, switches } = ally;
  // What pulls is not itself pulled, so no team is worked out in a circle.
  const pullers = ally.pulls === undefined ? (character.allies ?? []).filter(({ pulls }) => pulls === id) : [];
  const team = sum(pullers, (one) => allyLine(one, owner, derive)?.capacity ?? 0);
  const name = allyName(ally, rulebook);
  const barding = bardingOn(character, id, rulebook);
  const fields = { id, name, play, switches, worn: barding ? [barding] : [] };
  const sheet = derive(bodyOf(creature, owner, fields, { ...ally, team }), rulebook);
  const capacity = Math.max(0, readStat(sheet.scope, 'weightLimit'));
  return { ally, name, creature, sheet, load: loadWeight(character, id, rulebook), capacity };
}

/** The allies that no pack defines, and those that carry too much. */
export function* allyProblems(sheet: Sheet, derive: Derive): Generator<Problem> {
  const { character, rulebook } = sheet;
  for (const ally of character.allies ?? []) {
    if (!rulebook.creatures.has(ally.creature)) yield unknownEntry('creature', ally.creature);
    const line = loadWeight(character, ally.id, rulebook) > 0 ? allyLine(ally, sheet, derive) : undefined;
    if (!line || line.load <= line.capacity) continue;
    const { name, load, capacity } = line;
    const message = `That is ${pounds(load - capacity)} too heavy for ${name}: ${figure(load)} of ${pounds(capacity)}.`;
    const problem = breach('ally-overloaded', message, ally.id, load);
    yield character.options?.ignoreWeight ? softened(problem) : problem;
  }
}
