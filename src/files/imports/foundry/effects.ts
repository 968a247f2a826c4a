import { LIMITS, own, type Effect, type Op } from '@/engine';
import { noteUnread, type Part } from '../dossier';
import { listAt, numberAt, textAt, type Json } from '../loose';
import { abilityNamed, SENSES, skillStat, SPEEDS, UNARMORED } from '../stats';
import { formulaOf } from './formulas';
import { nameOfKey, skillNamed, TRAINING_KINDS } from './keys';

type Target = Pick<Effect, 'stat' | 'if'>;

const MODES: (Op | undefined)[] = [undefined, 'multiply', 'add', 'atMost', 'atLeast', 'set'];
const MODE_NAMES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** The stat behind each path at which an actor or an effect can hold a bonus. */
export const BONUSES: Record<string, Target> = {
  'attributes.ac.bonus': { stat: 'armorClass' },
  'attributes.init.bonus': { stat: 'initiative' },
  'attributes.hp.bonuses.overall': { stat: 'maxHp' },
  'attributes.hp.bonuses.level': { stat: 'maxHp' },
  'attributes.concentration.bonuses.save': { stat: 'roll.concentration' },
  'bonuses.abilities.save': { stat: 'save.*' },
  'bonuses.abilities.check': { stat: 'check.*' },
  'bonuses.abilities.skill': { stat: 'skill.*' },
  'bonuses.spell.dc': { stat: 'spellDc.*' },
  // Ours are one stat, and whatever raises one of Foundry's two raises the other.
  'bonuses.rsak.attack': { stat: 'spellAttack.*' },
  'bonuses.mwak.attack': { stat: 'attack.toHit', if: 'is("melee")' },
  'bonuses.rwak.attack': { stat: 'attack.toHit', if: 'is("ranged")' },
  'bonuses.mwak.damage': { stat: 'attack.damage', if: 'is("melee")' },
  'bonuses.rwak.damage': { stat: 'attack.damage', if: 'is("ranged")' },
};

const OTHERS: Record<string, string> = {
  'attributes.init.roll.mode': 'initiative',
  'attributes.concentration.roll.mode': 'roll.concentration',
  'attributes.death.roll.mode': 'save.death',
  'attributes.attunement.max': 'attunementLimit',
  'flags.dnd5e.weaponCriticalThreshold': 'criticalHit',
};

const FLAGS: Record<string, Effect> = {
  'flags.dnd5e.powerfulBuild': { stat: 'carryingSize', op: 'add', value: 1 },
  'flags.dnd5e.initiativeAlert': { stat: 'initiative', op: 'add', value: 5 },
};

const UNARMORED_CLASSES: Record<string, string> = {
  mage: '13 + modifier.dexterity',
  draconic: '13 + modifier.dexterity',
  unarmoredMonk: '10 + modifier.dexterity + modifier.wisdom',
  unarmoredBarb: '10 + modifier.dexterity + modifier.constitution',
  unarmoredBard: '10 + modifier.dexterity + modifier.charisma',
};

function targetOf(path: string): Target | undefined {
  const [head, key = '', ...rest] = path.split('.');
  const [tail, last = ''] = [rest.join('.'), path.split('.').at(-1)];
  const ability = head === 'abilities' && abilityNamed(key);
  const skill = head === 'skills' && skillStat(skillNamed(key) ?? '');
  let stat = own(OTHERS, path);
  if (ability)
    stat =
      tail === 'value'
        ? ability
        : /^(bonuses\.(save|check)|(save|check)\.roll\.mode)$/.test(tail)
          ? `${tail.includes('save') ? 'save' : 'check'}.${ability}`
          : undefined;
  else if (skill)
    stat =
      tail === 'bonuses.passive'
        ? /perception|insight|investigation/.exec(skill)?.[0].replace(/^/, 'passive.')
        : /^(bonuses.check|roll.mode)$/.test(tail)
          ? skill
          : undefined;
  else if (key === 'movement') stat = own(SPEEDS, last === 'bonus' ? 'walk' : last);
  else if (key === 'senses') stat = SENSES.find((sense) => sense === last);
  return stat ? { stat } : own(BONUSES, path);
}

/** Adds one change to a part, and says whether it was understood. */
export function addChange(part: Part, path: string, op: Op | undefined, text: string, items: Json[]): boolean {
  const kind = own(TRAINING_KINDS, /^traits\.(\w+)\.value$/.exec(path)?.[1] ?? '');
  const base = path === 'attributes.ac.calc' && own(UNARMORED_CLASSES, text);
  const [flag, target, value] = [own(FLAGS, path), targetOf(path), formulaOf(text, items)];
  const [, dice = '1', die, damageType] = /^\+?\s*(\d{1,2})?d(\d{1,3})(?:\[([a-z]+)\])?$/.exec(text) ?? [];
  if (kind) part.training.push({ kind, name: nameOfKey(text.slice(0, LIMITS.name / 2)) });
  else if (base) part.effects.push({ stat: 'armorClass', op: 'base', value: base, if: UNARMORED });
  else if (flag && /^(false|0)$/.test(text)) return true;
  else if (flag) part.effects.push(flag);
  else if (!target || !op) return path === 'bonuses.msak.attack';
  else if (path.endsWith('roll.mode') && !Number(value)) return value === 0;
  else if (path.endsWith('roll.mode'))
    part.rolls.push({ on: [target.stat], does: Number(value) < 0 ? 'disadvantage' : 'advantage' });
  else if (die)
    part.rolls.push({
      on: [target.stat],
      does: 'add',
      dice: Number(dice),
      die: Number(die),
      damageType,
      if: target.if,
    });
  else if (value === undefined) return false;
  else if (value === 'speed' && target.stat === 'speed') return false;
  else if (value !== 0 || op !== 'add')
    part.effects.push({ ...target, op, value: path.endsWith('hp.bonuses.level') ? `(${value}) * level` : value });
  return true;
}

/** The changes of an active effect, with paths that are the same in every version. */
export const changesOf = (effect: Json): { path: string; op?: Op; text: string }[] =>
  [...listAt(effect, 'changes'), ...listAt(effect, 'system.changes')].map((change) => ({
    path: (textAt(change, 'key') ?? '').replace(/^(system|data)\./, ''),
    op: MODES[numberAt(change, 'mode') ?? MODE_NAMES.indexOf(textAt(change, 'type') ?? '')],
    text: textAt(change, 'value') ?? '',
  }));

/** Adds what some active effects change to a part. The flags of other modules are for those modules alone. */
export function addEffects(part: Part, effects: Json[], items: Json[]): void {
  for (const { path, op, text } of effects.flatMap(changesOf)) {
    if (/^(flags\.(?!dnd5e)|macro\.|ATL\.)/.test(path) || addChange(part, path, op, text, items)) continue;
    noteUnread(part, `${path} ${text}`.slice(0, LIMITS.line));
  }
}
