import { own } from '../collections';
import { MENTAL } from '../formula/functions';
import { describeItem } from '../gear/describeItem';
import { withUsedItem } from '../play/activities';
import { isHostile } from '../play/castingWays';
import { leftOf } from '../play/payments';
import { barredFrom, lifeOf } from '../play/health';
import { roundsOf, runningOf } from '../play/running';
import { stopped, withConcentration, withPlay, withRunning, withSwitch } from '../play/state';
import type { Character, Running } from '../schema/character';
import type { Feature } from '../schema/feature';
import type { Power } from '../schema/pack';
import { countersFrom, shownName } from '../sheet/counters';
import { derive, type Sheet } from '../sheet/derive';
import { isAtHand, weaponsFor } from '../sources/chosenWeapon';
import { whyItEnds } from '../sources/lapses';
import { isReady, powerKey, runningKey } from '../sources/source';
import { LIMITS } from '../vocabulary';
import { entryFrom, numberFrom } from './checks';
import { Refused, type Handler, type Refusal, type Starting, type Typed } from './move';
import { inForm, shapeFrom } from './shapes';

function weaponFrom(entry: Feature, id: string | undefined, { character, rulebook }: Sheet): string | undefined {
  const weapons = weaponsFor(entry, character, rulebook);
  const weapon = weapons.find(({ owned }) => owned.id === (id ?? owned.id));
  if (id === undefined) return weapon && isAtHand(entry, weapon) ? weapon.owned.id : undefined;
  if (!weapon) throw new Refused('not-an-option', `${entry.name} does not go on that weapon.`);
  if (!isAtHand(entry, weapon))
    throw new Refused(
      'not-an-option',
      `${entry.name} needs ${describeItem(weapon.owned, rulebook).name} in your hand.`,
    );
  return id;
}

function modeFrom({ name, modes = [] }: Feature, id: string | undefined): string | undefined {
  if (id === undefined || modes.some((mode) => mode.id === id)) return id;
  throw new Refused('not-an-option', `${name} has no mode "${id}".`);
}

/** The record of something that starts now, or a refusal if it would end at once. */
export function recordFor(
  entry: Feature,
  starting: Starting & { rounds?: Typed },
  sheet: Sheet,
  isOnSelf = true,
): Running {
  const { spell } = entry as Power;
  const level =
    spell && starting.level !== undefined
      ? numberFrom(starting.level, { name: 'A spell level', min: spell.level, max: 9 })
      : undefined;
  const scope = {
    ...sheet.scope,
    cast: spell && { level: level ?? spell.level, abilities: sheet.scope.cast?.abilities ?? MENTAL },
  };
  const why = isOnSelf && whyItEnds(entry.lasts, scope, sheet.rulebook);
  if (why) throw new Refused('would-end', `${entry.name} cannot begin, because ${why}.`);
  const rounds =
    starting.rounds === undefined
      ? roundsOf(entry, scope)
      : numberFrom(starting.rounds, { name: 'The rounds', min: 1, max: LIMITS.quantity });
  return {
    until: rounds && Math.min(LIMITS.rounds, (sheet.character.play?.clock ?? 0) + rounds),
    level: level === spell?.level ? undefined : level,
    mode: modeFrom(entry, starting.mode),
    weapon: isOnSelf ? weaponFrom(entry, starting.weapon, sheet) : undefined,
    ...(isOnSelf && shapeFrom(entry, starting, sheet)),
  };
}

/** The character with a switch on. One shape ends another. */
export function switchedOn(
  character: Character,
  key: string,
  entry: Feature,
  record: Running,
  sheet: Sheet,
): Character {
  const isShape = (one: Feature): boolean => (one as Power).kind === 'shape' || one.shape !== undefined;
  const others = isShape(entry)
    ? sheet.sources.filter((source) => isShape(source.entry) && source.isOn && runningKey(source) !== key)
    : [];
  const cleared = others.reduce((so, source) => stopped(so, runningKey(source)), character);
  return inForm(withRunning(withSwitch(cleared, key, true), key, record), entry, record, sheet);
}

/** Refuses to begin concentrating where the character cannot. */
export function checkConcentration(sheet: Sheet, remedy?: Refusal['remedy']): void {
  const barred = barredFrom(sheet, 'concentration');
  if (barred) throw new Refused('cannot-concentrate', barred, remedy);
}

/** Switches something on or off, and pays nothing. A spell that needs concentration ends the one before it. */
export const toggle: Handler<'toggle'> = (
  character,
  { key, on, level, mode, weapon, creature, gear },
  { rulebook, run },
) => {
  const starting = { level, mode, weapon, creature, gear };
  const sheet = derive(character, rulebook);
  const source = sheet.sources.find((one) => one.switchKey === key && isReady(one));
  if (!source) throw new Refused('no-such-switch', 'There is no such switch.');
  const { entry } = source;
  const message = `${shownName(source, sheet)} is ${on ? 'on' : 'off'}.`;
  if (!on) return { character: stopped(character, key), message };
  if (lifeOf(sheet) === 'dead') throw new Refused('dead', `The dead cannot use ${entry.name}.`);
  if (isHostile(entry) && source.kind === 'power')
    return run(character, { ...starting, type: 'addEffect', power: entry.id });
  if (entry.lasts?.unit === 'forever' && countersFrom(source, sheet).some((counter) => leftOf(counter) === 0))
    throw new Refused('none-left', `${entry.name} has given all that it can.`);
  const was = own(character.play?.running, key);
  if (source.isOn && (level ?? mode ?? weapon ?? creature) === undefined) return { character, message };
  const needsHolding = (entry as Power).spell?.concentration;
  if (needsHolding)
    checkConcentration(sheet, {
      label: 'Someone else cast it on me',
      move: { ...starting, type: 'addEffect', power: entry.id },
    });
  const record = { ...recordFor(entry, starting, sheet), item: was?.item };
  // A spell that is already being held comes onto its caster as it was cast.
  const isHeld = needsHolding && character.play?.concentration === entry.id && !source.isOn && level === undefined;
  const next = needsHolding ? withConcentration(character, entry.id) : character;
  return { character: switchedOn(next, key, entry, isHeld ? { ...record, ...was } : record, sheet), message };
};

/** Puts on a character what someone else cast on them or gave them. It needs none of their concentration. */
export const addEffect: Handler<'addEffect'> = (character, move, { rulebook }) => {
  const sheet = derive(character, rulebook);
  const entry =
    'item' in move
      ? entryFrom(rulebook.items, move.item, 'item')
      : (rulebook.writeIns.get(move.power) ?? entryFrom(rulebook.powers, move.power, 'power'));
  if (!entry.switch) throw new Refused('no-such-switch', `${entry.name} leaves nothing on a character.`);
  const record = recordFor(entry, move, sheet);
  const next =
    'item' in move
      ? withUsedItem(character, entry, record)
      : switchedOn(character, powerKey(entry.id), entry, { ...record, received: true }, sheet);
  return { character: next, message: `${entry.name} is on you.` };
};

/** Ends anything that is running. */
export const endEffect: Handler<'endEffect'> = (character, { key }, { rulebook }) => {
  const line = runningOf(derive(character, rulebook)).find((one) => one.key === key);
  if (!line) throw new Refused('nothing-to-do', 'That has already ended.');
  if (line.isImposed) throw new Refused('granted', `${line.name} lasts as long as its cause does.`);
  return { character: stopped(character, key), message: `${line.name} has ended.` };
};

/** Changes the weapon, the mode or the form of something, and leaves its time as it is. */
export const chooseFor: Handler<'chooseFor'> = (character, { key, weapon, mode, creature, gear }, { rulebook }) => {
  const sheet = derive(character, rulebook);
  const source = sheet.sources.find((one) => runningKey(one) === key && isReady(one) && !one.off);
  if (!source) throw new Refused('no-such-switch', 'That is not on.');
  const was = own(character.play?.running, key);
  const record = {
    ...was,
    weapon: weapon === undefined ? was?.weapon : weaponFrom(source.entry, weapon, sheet),
    mode: modeFrom(source.entry, mode ?? was?.mode),
    ...shapeFrom(source.entry, { creature, gear: gear ?? was?.gear }, sheet),
  };
  const isNewForm = record.creature !== was?.creature;
  if (isNewForm && was?.creature !== undefined && !source.entry.shape?.changes)
    throw new Refused('not-an-option', `${source.entry.name} must be used again for another form.`);
  const changed = withRunning(character, key, record);
  return {
    character: isNewForm ? inForm(changed, source.entry, record, sheet, was?.creature === undefined) : changed,
    message: `Changed ${shownName(source, sheet)}.`,
  };
};

/** Gains, changes or ends a condition, for some rounds if they are given. */
export const setCondition: Handler<'setCondition'> = (character, move, { rulebook }) => {
  const key = `condition:${move.condition}`;
  const known = rulebook.conditions.get(move.condition);
  const name = known?.name ?? move.condition;
  if (move.level === 0) return { character: stopped(character, key), message: `${name} has ended.` };
  const entry = entryFrom(rulebook.conditions, move.condition, 'condition');
  const level = numberFrom(move.level, { name: `A level of ${name}`, min: 1, max: entry.levels ?? 1 });
  const others = (character.play?.conditions ?? []).filter(({ condition }) => condition !== entry.id);
  const conditions = [...others, { condition: entry.id, level: entry.levels && level }];
  const record = recordFor(entry, { rounds: move.rounds }, derive(character, rulebook));
  return {
    character: withRunning(withPlay(character, { conditions }), key, record),
    message: `${name}${entry.levels ? ` level ${level}` : ''}.`,
  };
};

/** Starts or stops concentrating. */
export const concentrate: Handler<'concentrate'> = (character, { power }, { rulebook }) => {
  if (power === null)
    return { character: withConcentration(character, undefined), message: 'No longer concentrating.' };
  const entry = entryFrom(rulebook.powers, power, 'power');
  checkConcentration(derive(character, rulebook));
  return { character: withConcentration(character, entry.id), message: `Concentrating on ${entry.name}.` };
};
