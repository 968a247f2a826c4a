import { remindersFor, seededDice, statOf } from '@/engine';
import { hereOf, nameOf, playerOf, seatsIn, sheetOf, stateOf, type Game, type Rolled } from './game';
import { findCarried, propOf, viewOf } from './things';
import type { Door, Room } from './world';

/** A d20 roll that the present player could make. */
export interface Check {
  /** Names the obstacle, whose failed tries are counted. */
  key: string;
  name: string;
  bonus: number;
  dc: number;
  /** The names of what gives Advantage. */
  helps: string[];
  /** The names of what gives Disadvantage. */
  hinders: string[];
}

/** Each failure makes the next try this much easier, so that nothing stops any party for good. */
const EASING = 2;

function checkOf(
  game: Game,
  key: string,
  stat: string,
  dc: number,
  helps: string[] = [],
  hinders: string[] = [],
): Check {
  const sheet = sheetOf(game);
  const { name, value } = statOf(sheet, stat);
  // Only a reminder with no condition attached is sure to apply.
  const always = (word: string): string[] =>
    remindersFor(sheet, stat).flatMap(({ source, text }) => (text.split(',')[0] === word ? source : []));
  return {
    key,
    name,
    bonus: value,
    dc: Math.max(1, dc - EASING * (game.failures[key] ?? 0)),
    helps: [...always('Advantage'), ...helps],
    hinders: [...always('Disadvantage'), ...hinders],
  };
}

/** Athletics against a stuck door, with Advantage from a crowbar or a friend's shoulder. */
export function forceCheck(game: Game, door: Door): Check {
  const crowbar = findCarried(game, 'crowbar');
  const friend = [...seatsIn(game, hereOf(game).id)].find((seat) => seat !== game.turn);
  const helps = crowbar ? [viewOf(game, crowbar).name] : friend === undefined ? [] : [`${nameOf(game, friend)}’s help`];
  return checkOf(game, `door:${door.id}`, 'skill.athletics', door.stuck ?? 0, helps);
}

/** Dexterity against a lock: Sleight of Hand, or training with the tools if that is better. */
export function pickCheck(game: Game, door: Door): Check {
  const sheet = sheetOf(game);
  const check = checkOf(game, `door:${door.id}`, 'skill.sleightOfHand', door.lock?.dc ?? 0);
  const trained = statOf(sheet, 'check.dexterity').value + statOf(sheet, 'proficiencyBonus').value;
  const isBetter = sheet.scope.facts.has('thieves-tools-proficiency') && trained > check.bonus;
  return isBetter ? { ...check, name: 'Thieves’ Tools', bonus: trained } : check;
}

/** Stealth to enter a room, if it has a sleeper who has not been fed. Something noisy hinders unless it is packed. */
export function sneakCheck(game: Game, room: Room, hauling?: string): Check | undefined {
  if (!room.sleeper || stateOf(game, room.id).eaten.length > 0) return undefined;
  const { held, carried } = playerOf(game).character;
  const loose = [...held, ...carried, ...stateOf(game, hereOf(game).id).floor.filter(({ id }) => id === hauling)];
  const noisy = loose.flatMap((owned) => (propOf(game, owned)?.noisy ? viewOf(game, owned).name : []));
  return checkOf(game, `sleeper:${room.id}`, 'skill.stealth', room.sleeper.dc, [], noisy);
}

/** The roll that would find what the present room still hides. */
export function searchCheck(game: Game): Check | undefined {
  const { id, secret } = hereOf(game);
  return secret && stateOf(game, id).hidden.length > 0
    ? checkOf(game, `secret:${id}`, secret.stat, secret.dc)
    : undefined;
}

/** 1 for Advantage, −1 for Disadvantage, and 0 for neither or both. */
const edgeOf = ({ helps, hinders }: Check): number => Math.sign(helps.length) - Math.sign(hinders.length);

/** The chance of passing, from 0 to 1. A 20 always passes. */
export function chanceOf(check: Check): number {
  const once = Math.min(20, Math.max(1, 21 - Math.ceil(check.dc - check.bonus))) / 20;
  return edgeOf(check) > 0 ? 1 - (1 - once) ** 2 : edgeOf(check) < 0 ? once ** 2 : once;
}

/** Rolls a check with the game's own dice. */
export function rollCheck(game: Game, check: Check): { game: Game; roll: Rolled } {
  const { key, name, bonus, dc } = check;
  const d20 = seededDice((game.seed + Math.imul(game.rolls + 1, 0x9e3779b1)) | 0);
  const dice = edgeOf(check) === 0 ? [d20(20)] : [d20(20), d20(20)];
  const die = edgeOf(check) < 0 ? Math.min(...dice) : Math.max(...dice);
  const passed = die === 20 || die + bonus >= dc;
  const failures = { ...game.failures, [key]: passed ? 0 : (game.failures[key] ?? 0) + 1 };
  return { game: { ...game, rolls: game.rolls + 1, failures }, roll: { name, dice, die, bonus, dc, passed } };
}
