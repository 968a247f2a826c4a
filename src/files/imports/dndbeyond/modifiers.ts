import { capitalize, LIMITS, nameFromId, own, type Effect, type RollEffect } from '@/engine';
import { noteUnread, type Part, type Training } from '../dossier';
import { nameAt, numberAt, valuesAt, type Json } from '../loose';
import { proseAt } from '../plainText';
import { abilityNamed, points, SENSES, SKILLS, skillStat, UNARMORED } from '../stats';
import { abilityAt } from './codes';

type Target = Pick<Effect, 'stat' | 'if'>;

const ARMORED = 'wearing("armor")';
const weapons = (stat: string, test: string): Target[] => [{ stat, if: test }];

const TARGETS: Record<string, Target[]> = {
  'armor-class': [{ stat: 'armorClass' }],
  'armored-armor-class': [{ stat: 'armorClass', if: ARMORED }],
  'unarmored-armor-class': [{ stat: 'armorClass', if: UNARMORED }],
  // A formula cannot count the weapons in hand.
  'dual-wield-armor-class': [{ stat: 'armorClass', if: 'holding("weapon") && !holding("shield", "two-handed")' }],
  'saving-throws': [{ stat: 'save.*' }],
  'death-saving-throws': [{ stat: 'save.death' }],
  'ability-checks': [{ stat: 'check.*' }],
  initiative: [{ stat: 'initiative' }],
  speed: [{ stat: 'speed' }],
  'speed-walking': [{ stat: 'speed' }],
  'unarmored-movement': [{ stat: 'speed', if: `${UNARMORED} && !holding("shield")` }],
  'proficiency-bonus': [{ stat: 'proficiencyBonus' }],
  'spell-save-dc': [{ stat: 'spellDc.*' }],
  'spell-attacks': [{ stat: 'spellAttack.*' }],
  'passive-perception': [{ stat: 'passive.perception' }],
  'passive-insight': [{ stat: 'passive.insight' }],
  'passive-investigation': [{ stat: 'passive.investigation' }],
  'weapon-attacks': weapons('attack.toHit', 'is("weapon")'),
  'melee-attacks': weapons('attack.toHit', 'is("melee")'),
  'melee-weapon-attacks': weapons('attack.toHit', 'is("melee")'),
  'ranged-attacks': weapons('attack.toHit', 'is("ranged")'),
  'ranged-weapon-attacks': weapons('attack.toHit', 'is("ranged")'),
  'unarmed-attacks': weapons('attack.toHit', 'is("unarmed")'),
  'one-handed-melee-attacks': weapons('attack.toHit', 'is("melee") && is("weapon") && !is("two-handed")'),
};

const MOVEMENTS = {
  walking: 'speed',
  flying: 'flySpeed',
  swimming: 'swimSpeed',
  climbing: 'climbSpeed',
  burrowing: 'burrowSpeed',
};

function targetsOf(subType: string): Target[] | undefined {
  const [, first, rest = ''] = /^([a-z]+)-(.*)$/.exec(subType) ?? [];
  const ability = abilityNamed(first);
  const family = own({ 'saving-throws': 'save', 'ability-checks': 'check' }, rest);
  const stat = ability && family ? `${family}.${ability}` : skillStat(subType);
  // A bonus to one class's spells is rare enough to count for them all.
  return own(TARGETS, subType) ?? (stat ? [{ stat }] : rest.startsWith('spell-') ? own(TARGETS, rest) : undefined);
}

function trainingOf(type: string, subType: string, name: string): Training | undefined {
  if (type === 'weapon-mastery') return { kind: 'mastery', name: subType.replace(/^[a-z]+-/, '') };
  if (type === 'proficiency' && subType.endsWith('-saving-throws'))
    return { kind: 'save', name: subType.replace('-saving-throws', '') };
  const kind = (['proficiency', 'expertise', 'language', 'resistance', 'immunity', 'vulnerability'] as const).find(
    (one) => one === type,
  );
  return kind && { kind, name };
}

function amountOf(modifier: Json): string | number | undefined {
  const ability = abilityAt(modifier, 'statId');
  const value = numberAt(modifier, 'value') ?? numberAt(modifier, 'fixedValue');
  const terms = [ability && `modifier.${ability}`, valuesAt(modifier, 'bonusTypes').includes(1) && 'proficiencyBonus'];
  return terms.some(Boolean) ? [value, ...terms].filter(Boolean).join(' + ') : value;
}

function settings(subType: string, value: string | number | undefined): Effect[] | undefined {
  const speed = own(MOVEMENTS, subType.replace(/^(innate-)?speed-/, ''));
  const score = abilityNamed(subType.replace(/-score$/, ''));
  if (speed)
    return value === undefined && speed === 'speed'
      ? []
      : [{ stat: speed, op: speed === 'speed' ? 'base' : 'atLeast', value: value ?? 'speed' }];
  if (value === undefined) return subType === 'subclass' ? [] : undefined;
  if (score ?? SENSES.includes(subType)) return [{ stat: score ?? subType, op: 'atLeast', value }];
  if (subType === 'extra-attacks') return [{ stat: 'attacksPerAction', op: 'atLeast', value: `1 + ${value}` }];
  if (subType === 'ac-max-dex-armored-modifier')
    return [
      {
        stat: 'armorClass',
        op: 'add',
        value: `max(0, min(${value}, modifier.dexterity) - 2)`,
        if: 'wearing("medium-armor")',
      },
    ];
  if (subType === 'minimum-base-armor') return [{ stat: 'armorClass', op: 'base', value, if: UNARMORED }];
  if (subType !== 'unarmored-armor-class') return undefined;
  return [{ stat: 'armorClass', op: 'base', value: `10 + modifier.dexterity + ${value}`, if: UNARMORED }];
}

const halfProficiency = (subType: string): Effect[] | undefined => {
  const value = 'floor(proficiencyBonus / 2)';
  if (subType === 'initiative') return [{ stat: 'initiative', op: 'add', value }];
  const skills =
    subType === 'ability-checks' ? SKILLS : SKILLS.filter((skill) => skillStat(skill) === skillStat(subType));
  const lacks = (skill: string): string => `!has("${skill.toLowerCase().replaceAll(' ', '-')}-skill")`;
  return skills.length > 0
    ? skills.map((skill) => ({ stat: skillStat(skill) ?? '', op: 'add', value, if: lacks(skill) }))
    : undefined;
};

function effectsOf(type: string, subType: string, modifier: Json, level: string): Effect[] | undefined {
  const value = amountOf(modifier);
  if (['set', 'set-base', 'sense'].includes(type)) return settings(subType, value);
  if (type === 'half-proficiency') return halfProficiency(subType);
  if (type === 'size')
    return [{ stat: 'size', op: 'set', value: subType === 'small' ? 2 : subType === 'large' ? 4 : 3 }];
  if (type === 'carrying-capacity') return [{ stat: 'carryingSize', op: 'add', value: 1 }];
  if (type === 'ignore' && subType === 'heavy-armor-speed-reduction')
    return [{ stat: 'armorSpeedLoss', op: 'set', value: 0 }];
  if (type === 'ignore' && subType === 'unarmored-dex-ac-bonus') return [];
  if (type !== 'bonus' || value === undefined) return undefined;
  if (subType === 'hit-points-per-level') return [{ stat: 'maxHp', op: 'add', value: `${value} * ${level}` }];
  return targetsOf(subType)?.map((target) => ({ ...target, op: 'add', value }));
}

function rollsOf(type: string, subType: string, modifier: Json, ask: string | undefined): RollEffect[] | undefined {
  const targets = targetsOf(subType);
  if (type === 'advantage' || type === 'disadvantage')
    return targets?.map((target) => ({ on: [target.stat], does: type, if: target.if, ask }));
  const dice = { dice: numberAt(modifier, 'dice.diceCount'), die: numberAt(modifier, 'dice.diceValue') };
  const added = { does: 'add', ...dice, value: amountOf(modifier), ask } as const;
  if (!(added.die ?? added.value)) return undefined;
  if (type === 'bonus') return targets?.map((target) => ({ on: [target.stat], if: target.if, ...added }));
  if (type !== 'damage') return undefined;
  return [
    {
      on: ['attack.damage'],
      ...added,
      ...(targets
        ? { if: targets[0]?.if }
        : /^[a-z]+$/.test(subType)
          ? { damageType: subType }
          : { ask: ask ?? `${nameFromId(subType)}?` }),
    },
  ];
}

/**
 * Adds what one modifier gives to a part. `level` is the formula of the level that it grows with. A modifier that we
 * cannot express becomes a line of the part's text.
 */
export function addModifier(part: Part, modifier: Json, level = 'level'): void {
  const [type = '', subType = ''] = [nameAt(modifier, 'type'), nameAt(modifier, 'subType')];
  // The placeholder of a choice that the player has not made.
  if (!subType || subType.startsWith('choose-')) return;
  const name = nameAt(modifier, 'friendlySubtypeName') ?? nameFromId(subType);
  const restriction = proseAt(modifier, 'restriction')?.slice(0, LIMITS.name - 1);
  const training = trainingOf(type, subType, name);
  const ability = type === 'bonus' && subType.endsWith('-score') && abilityNamed(subType.replace('-score', ''));
  const value = numberAt(modifier, 'value') ?? 0;
  // A restriction on these only repeats the feature's text.
  const isPlain = !restriction || type !== 'bonus' || subType.startsWith('speed');
  const effects = isPlain && !modifier.dice ? effectsOf(type, subType, modifier, level) : undefined;
  const rolls = rollsOf(type, subType, modifier, restriction && `${capitalize(restriction).replace(/[.?]$/, '')}?`);
  if (training) part.training.push(training);
  else if (ability && value > 0) part.increases.push(...points(ability, value));
  else if (ability) part.effects.push({ stat: ability, op: 'add', value });
  else if (effects) part.effects.push(...effects);
  else if (rolls) part.rolls.push(...rolls);
  else {
    const line = `${nameFromId(type)}: ${[name, value || '', restriction && `(${restriction})`].filter(Boolean).join(' ')}`;
    noteUnread(part, line);
  }
}

/** Some natural armor takes no Dexterity, which a modifier of its own says. */
export function withoutDexterity(part: Part, modifiers: Json[]): void {
  if (!modifiers.some(({ type, subType }) => type === 'ignore' && subType === 'unarmored-dex-ac-bonus')) return;
  part.effects = part.effects.map((effect) =>
    effect.stat === 'armorClass'
      ? { ...effect, value: String(effect.value).replace(' + modifier.dexterity', '') }
      : effect,
  );
}
