import { orNothing, withKey } from '../collections';
import type { Character, PlayState } from '../schema/character';
import { countersOf, hitDiceCounters, hitPointsOf, type Counter } from '../sheet/counters';
import { derive, statOf, type Sheet } from '../sheet/derive';
import { figure } from '../text';
import { LIMITS } from '../vocabulary';
import { entryFrom, numberFrom } from './checks';
import { Refused, type Handler, type Typed } from './move';
import { withConcentration } from './powers';

const withPlay = (character: Character, changes: PlayState): Character => ({
  ...character,
  play: { ...character.play, ...changes },
});

const amountFrom = (typed: Typed, name: string, min = 1): number =>
  numberFrom(typed, { name, min, max: LIMITS.quantity });

const DEATH_SAVES = 3;

function withDeathSaves(character: Character, successes: number, failures: number): Character {
  const deathSaves = { successes: Math.min(DEATH_SAVES, successes), failures: Math.min(DEATH_SAVES, failures) };
  return withPlay(character, { deathSaves: successes + failures > 0 ? deathSaves : undefined });
}

/** Takes damage, from temporary hit points first. At 0 hit points it fails a death save, and massive damage kills. */
export const damage: Handler<'damage'> = (character, move, { rulebook }) => {
  const amount = amountFrom(move.amount, 'Damage');
  const { max, current, temporary } = hitPointsOf(derive(character, rulebook));
  const felt = Math.max(0, amount - temporary);
  const left = Math.max(0, current - felt);
  const hurt = withPlay(character, {
    tempHp: Math.max(0, temporary - amount) || undefined,
    damage: Math.min(LIMITS.quantity, max - left) || undefined,
  });
  const took = `Took ${figure(amount)} damage`;
  if (left > 0 || felt === 0) {
    const dc = Math.min(30, Math.max(10, Math.floor(amount / 2)));
    const check =
      character.play?.concentration === undefined ? '' : ` Make a DC ${dc} Constitution save to keep concentrating.`;
    return { character: hurt, message: `${took}: ${left} of ${max} hit points left.${check}` };
  }
  const saves = character.play?.deathSaves;
  // Three successes are a stable character, who starts dying afresh.
  const { successes = 0, failures = 0 } = saves?.successes === DEATH_SAVES ? {} : { ...saves };
  const isMassive = felt - current >= max;
  const down = withDeathSaves(
    withConcentration(hurt, undefined),
    successes,
    isMassive ? DEATH_SAVES : failures + Number(current === 0),
  );
  const told = isMassive ? 'enough to kill outright' : current === 0 ? 'a failed death save' : 'down to 0 hit points';
  return { character: down, message: `${took}: ${told}.` };
};

/** Regains hit points, up to the maximum. Any healing ends the death saves. */
export const heal: Handler<'heal'> = (character, move, { rulebook }) => {
  const { max, current } = hitPointsOf(derive(character, rulebook));
  const now = Math.min(max, current + amountFrom(move.amount, 'Healing'));
  return {
    character: withPlay(character, { damage: max - now || undefined, deathSaves: undefined }),
    message: `Healed ${now - current}: ${now} of ${max} hit points.`,
  };
};

/** Sets the temporary hit points. They replace any that were left, and never add to them. */
export const setTempHp: Handler<'setTempHp'> = (character, move) => {
  const tempHp = amountFrom(move.amount, 'Temporary hit points', 0);
  return {
    character: withPlay(character, { tempHp: tempHp || undefined }),
    message: `${figure(tempHp)} temporary hit points.`,
  };
};

const withSpent = (character: Character, { key }: Counter, spent: number): Character =>
  withPlay(character, { spent: withKey(character.play?.spent, key, spent || undefined) });

/** Sets how much of a counter is spent. */
export const spend: Handler<'spend'> = (character, move, { rulebook }) => {
  const counter = entryFrom(countersOf(derive(character, rulebook)), move.key, 'counter');
  if (move.spent > counter.max) throw new Refused('none-left', `${counter.name}: none left.`);
  const spent = amountFrom(move.spent, 'What is spent', 0);
  return {
    character: withSpent(character, counter, spent),
    message: `${counter.name}: ${counter.max - spent} of ${counter.max} left.`,
  };
};

/** Spends one hit die, and heals its roll with the Constitution modifier, at least 1. */
export const spendHitDie: Handler<'spendHitDie'> = (character, { sides, roll }, { rulebook, run }) => {
  const sheet = derive(character, rulebook);
  const counter = hitDiceCounters(sheet).find((one) => one.sides === sides);
  if (!counter || counter.spent >= counter.max) throw new Refused('none-left', `No d${sides} hit dice are left.`);
  const amount = Math.max(
    1,
    numberFrom(roll, { name: `A roll of a d${sides}`, min: 1, max: sides }) +
      statOf(sheet, 'modifier.constitution').value,
  );
  const healed = run(withSpent(character, counter, counter.spent + 1), { type: 'heal', amount });
  return { ...healed, message: `Rolled ${roll} on a d${sides}. ${healed.message}` };
};

/** The conditions after a rest that takes one level off each that has levels. */
const eased = ({ character, rulebook }: Sheet): PlayState['conditions'] =>
  orNothing(
    character.play?.conditions?.flatMap((one) => {
      const level = (one.level ?? 1) - 1;
      return rulebook.conditions.get(one.condition)?.levels === undefined ? one : level > 0 ? { ...one, level } : [];
    }),
  );

/** Takes a rest. A long one also restores hit points and hit dice, and eases a condition that has levels. */
export const rest: Handler<'rest'> = (character, { length }, { rulebook }) => {
  const sheet = derive(character, rulebook);
  const hasTag = (tag: string): boolean => sheet.sources.some(({ entry, off }) => !off && entry.tags?.includes(tag));
  const regained = ({ rest: by, spent, shortRestRegains }: Counter): number => {
    if (by === 'manual') return 0;
    return by === 'short' || length === 'long' ? spent : Math.min(spent, shortRestRegains);
  };
  const rested = [...countersOf(sheet).values()].reduce(
    (so, counter) => (regained(counter) > 0 ? withSpent(so, counter, counter.spent - regained(counter)) : so),
    character,
  );
  if (length === 'short') {
    const next = hasTag('short-rest-eases') ? withPlay(rested, { conditions: eased(sheet) }) : rested;
    return { character: next, message: 'Took a short rest. Spend hit dice to heal.' };
  }
  const slept = withPlay(withConcentration(rested, undefined), {
    damage: undefined,
    tempHp: undefined,
    deathSaves: undefined,
    conditions: eased(sheet),
    inspiration: hasTag('long-rest-inspires') || character.play?.inspiration,
  });
  return { character: slept, message: 'Took a long rest.' };
};

/** Marks death saves by hand. */
export const setDeathSaves: Handler<'setDeathSaves'> = (character, move) => {
  const [successes = 0, failures = 0] = [move.successes, move.failures].map((count) =>
    numberFrom(count, { name: 'Death saves', min: 0, max: DEATH_SAVES }),
  );
  const state = failures === DEATH_SAVES ? ' That is death.' : successes === DEATH_SAVES ? ' Stable.' : '';
  return {
    character: withDeathSaves(character, successes, failures),
    message: `Death saves: ${successes} passed, ${failures} failed.${state}`,
  };
};

/** Counts a death save: 10 or more succeeds, a 1 fails twice, and a 20 brings back 1 hit point. */
export const rollDeathSave: Handler<'rollDeathSave'> = (character, move, { rulebook, run }) => {
  const roll = numberFrom(move.roll, { name: 'A roll of a d20', min: 1, max: 20 });
  const { successes = 0, failures = 0 } = character.play?.deathSaves ?? {};
  const total = roll + statOf(derive(character, rulebook), 'save.death').value;
  const failed = roll === 1 ? 2 : Number(total < 10);
  const counts = {
    successes: Math.min(DEATH_SAVES, successes + Number(failed === 0)),
    failures: Math.min(DEATH_SAVES, failures + failed),
  };
  const outcome = run(character, roll === 20 ? { type: 'heal', amount: 1 } : { type: 'setDeathSaves', ...counts });
  return { ...outcome, message: `Rolled ${roll}${total === roll ? '' : `, for ${figure(total)}`}. ${outcome.message}` };
};

/** Gains, changes or ends a condition. One that incapacitates ends concentration. */
export const setCondition: Handler<'setCondition'> = (character, move, { rulebook }) => {
  const entry =
    move.level === 0
      ? rulebook.conditions.get(move.condition)
      : entryFrom(rulebook.conditions, move.condition, 'condition');
  const name = entry?.name ?? move.condition;
  const level = numberFrom(move.level, { name: `A level of ${name}`, min: 0, max: entry?.levels ?? 1 });
  const others = (character.play?.conditions ?? []).filter(({ condition }) => condition !== move.condition);
  const conditions = orNothing(
    level > 0 ? [...others, { condition: move.condition, level: entry?.levels && level }] : others,
  );
  const next =
    level > 0 && entry?.tags?.includes('incapacitating') ? withConcentration(character, undefined) : character;
  return {
    character: withPlay(next, { conditions }),
    message: level === 0 ? `${name} has ended.` : `${name}${entry?.levels ? ` level ${level}` : ''}.`,
  };
};

/** Starts or stops concentrating. */
export const concentrate: Handler<'concentrate'> = (character, { power }, { rulebook }) => {
  const entry = power === null ? undefined : entryFrom(rulebook.powers, power, 'power');
  return {
    character: withConcentration(character, entry?.id),
    message: entry ? `Concentrating on ${entry.name}.` : 'No longer concentrating.',
  };
};

/** Gains or spends Heroic Inspiration. */
export const setInspiration: Handler<'setInspiration'> = (character, { on }) => ({
  character: withPlay(character, { inspiration: on || undefined }),
  message: on ? 'Gained Heroic Inspiration.' : 'Spent Heroic Inspiration.',
});

/** Sets the experience points. */
export const setExperience: Handler<'setExperience'> = (character, move) => {
  const points = numberFrom(move.points, { name: 'Experience', min: 0, max: LIMITS.copper });
  return {
    character: withPlay(character, { experience: points || undefined }),
    message: `${figure(points)} experience points.`,
  };
};
