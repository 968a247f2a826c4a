import type { Rulebook } from '@/engine';
import { checkPlan } from './checkPlan';
import titheHouse from './dungeons/tithe-house.json';
import type { PlannedDoor } from './plan';
import { randomPlan } from './randomPlan';
import { buildWorld, type Door, type Dungeon, type World, type WorldFactory } from './world';

const doorFrom = (planned: PlannedDoor, name: string): Door => ({
  ...planned,
  kind: 'door',
  id: planned.between.join('/'),
  name: planned.name ?? name,
});

const house: WorldFactory = {
  dungeon: 'authored',
  makePlan: () => titheHouse,
  makeRoom: (planned, number, sides) => ({ ...planned, number, sides, shape: 'built' }),
  makeWall: () => ({ kind: 'wall', name: 'a yard of good masonry' }),
  makeDoor: (planned) => doorFrom(planned, 'oak door'),
};

const barrow: WorldFactory = {
  dungeon: 'random',
  makePlan: randomPlan,
  makeRoom: (planned, number, sides) => ({ ...planned, number, sides, shape: 'hewn' }),
  makeWall: () => ({ kind: 'wall', name: 'bare rock' }),
  makeDoor: (planned) => doorFrom(planned, planned.stuck ? 'stone slab' : 'plank door'),
};

/** Single instance: a factory holds no state, so this module makes one of each and nothing can make another. */
export const FACTORIES: Readonly<Record<Dungeon, WorldFactory>> = { authored: house, random: barrow };

/** A dungeon, checked and built. The same seed gives the same random one. */
export function makeWorld(dungeon: Dungeon, seed: number, rulebook: Rulebook): World {
  const factory = FACTORIES[dungeon];
  return buildWorld(checkPlan(factory.makePlan(seed), rulebook), factory);
}
