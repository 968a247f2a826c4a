import { pickedEntry } from '../choices/picks';
import { describeItem } from '../gear/describeItem';
import { statName, wordKey, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { locate } from './checks';
import { Refused, type Destination, type Handler, type Move, type Target, type Thing } from './move';

/** What a player calls a thing. */
function thingName(thing: Thing, character: Character, rulebook: Rulebook): string {
  switch (thing.kind) {
    case 'item':
      return describeItem(locate(character, thing.id).owned, rulebook).name;
    case 'newItem':
      return describeItem(thing.spec, rulebook).name;
    case 'word':
      return rulebook.words.get(wordKey(thing.ability, thing.id))?.name ?? thing.id;
    case 'class':
      return rulebook.classes.get(thing.id)?.name ?? thing.id;
    default:
      return pickedEntry(thing.id, { from: LISTS[thing.kind] }, rulebook)?.name ?? thing.id;
  }
}

const LISTS = { species: 'species', background: 'backgrounds', power: 'powers' } as const;

const isDestination = (target: Target): target is Destination =>
  target.place !== 'ability' && target.place !== 'powers' && target.place !== 'identity';

/** Why a thing that is not an item cannot go where items do. */
const NATURES = {
  class: 'is a class: something you are, not something you carry',
  species: 'is something you are, not something you carry',
  background: 'is a background: your past, not something you carry',
  word: 'is an innate ability: something you are, not something you carry',
  power: 'is a power. It has no weight and no place, so it cannot be worn, bagged or dropped',
};

function checkTarget(
  thing: Exclude<Thing, { kind: 'item' | 'newItem' }>,
  target: Target,
  name: string,
  rulebook: Rulebook,
): void {
  if (target.place === 'auto' || target.place === 'figure' || target.place === 'identity') return;
  if (isDestination(target)) throw new Refused('not-an-item', `${name} ${NATURES[thing.kind]}.`);
  if (target.place === 'powers' && thing.kind !== 'power') throw new Refused('not-a-power', `${name} is not a power.`);
  if (target.place !== 'ability') return;
  if (thing.kind !== 'word') throw new Refused('not-a-word', `Only a word goes there, and ${name} is not one.`);
  if (thing.ability !== target.ability) {
    throw new Refused(
      'wrong-ability',
      `${name} is a word for ${statName(thing.ability, rulebook)}, not for ${statName(target.ability, rulebook)}.`,
    );
  }
}

/** The move that dropping a thing on a target stands for, or a refusal if the two do not go together. */
export function moveForDrop(thing: Thing, target: Target, character: Character, rulebook: Rulebook): Move {
  const name = thingName(thing, character, rulebook);
  if (thing.kind === 'item' || thing.kind === 'newItem') {
    if (target.place === 'powers')
      throw new Refused('not-a-power', `${name} is an item. It has a weight, and needs a place.`);
    if (target.place === 'ability') throw new Refused('not-a-word', `Only a word goes there, and ${name} is an item.`);
    const to: Destination = isDestination(target) ? target : { place: 'auto' };
    return thing.kind === 'item' ? { type: 'moveItem', id: thing.id, to } : { type: 'addItem', spec: thing.spec, to };
  }
  checkTarget(thing, target, name, rulebook);
  if (thing.kind === 'word') return { type: 'setWord', ability: thing.ability, word: thing.id };
  if (thing.kind === 'class') return { type: 'setClass', class: thing.id };
  return thing.kind === 'power'
    ? { type: 'gainPower', power: thing.id }
    : { type: 'pick', choice: thing.kind, option: thing.id };
}

/** Drops anything anywhere. */
export const drop: Handler<'drop'> = (character, { thing, target }, { rulebook, run }) =>
  run(character, moveForDrop(thing, target, character, rulebook));
