/**
 * The adventure's rules. `makeWorld` builds a dungeon, `newGame` seats a party in it, and `act` takes one action or
 * refuses it. All are pure: the dice follow from the game's seed.
 * @module adventure
 */
export { act, newsSince, type Outcome } from './act';
export type { Action, Actions, Offer, Spot } from './action';
export { checkPlan } from './checkPlan';
export { chanceOf, forceCheck, pickCheck, searchCheck, sneakCheck, type Check } from './checks';
export { clockOf, endingOf, PARTY } from './clock';
export { wayThrough } from './doors';
export { DARKNESS, HAULING_STEPS } from './exploring';
export { FACTORIES, makeWorld } from './factories';
export { doorState, hereOf, nameOf, playerOf, seatsIn, sheetOf, stateOf, thiefRoom } from './game';
export type { DoorState, Game, News, Player, Rolled, RoomState } from './game';
export { withinReach } from './handling';
export { readyMadeHeroes } from './heroes';
export { hasKept, keepLoot, lootOf, type Kept } from './loot';
export type { Plan, PlannedDoor, PlannedRoom, PlannedThing, Prop } from './plan';
export { gameText, openGame } from './saving';
export { canSee, lightIn, lightOf, lightOffer, senseOf } from './sight';
export { looseCoins, routeTo, worthOf } from './thief';
export { belongings, boxOf, everyThing, findCarried, plannedName, propOf, rulebookFor, viewOf } from './things';
export { newGame, stepsOf, taskOf } from './turns';
export { buildWorld, DIRECTIONS, exitsOf, roomOf } from './world';
export type { Direction, Door, Dungeon, Exit, Room, Wall, World, WorldFactory } from './world';
