import type { Scope } from '../formula/scope';
import type { Problem } from '../problem';
import type { Pack, Stat } from '../schema/pack';
import { allOf } from '../text';
import { ABILITIES, type Ability } from '../vocabulary';

const BY_ABILITY = ['modifier', 'check', 'save', 'spellDc', 'spellAttack'] as const;

/** Every stat that a ruleset must define, by what it is worked out for. */
// prettier-ignore
const REQUIRED = {
  character: [
    'level', 'proficiencyBonus', 'armorClass', 'initiative', 'speed', 'criticalHit', 'skill.stealth',
    'maxHp', 'hitDicePoints', 'drainedHp', 'roll.hitDie', 'roll.feature', 'roll.concentration', 'save.death', 'death.saveDc', 'death.revival', 'death.otherwise',
    'rest.shortMinutes', 'rest.longHours', 'rest.hitDice', 'barred.actions', 'barred.casting', 'barred.concentration', 'barred.materials', 'size',
    'wornWeight', 'heldWeight', 'packedWeight', 'carriedWeight', 'weightLimit', 'armorSpeedLoss', 'attunementLimit',
    'pointBudget', 'pointsSpent', 'cantripTier', 'pactSlotLevel',
  ],
  weapon: ['attack.toHit', 'attack.damage', 'attack.die', 'attack.extraDice', 'attack.mastery', 'attack.count'],
  spell: ['spell.damage', 'spell.damageOnce', 'spell.die', 'spell.saveBonus'],
  tool: ['tool.check', 'tool.proficiency'],
  damage: ['damage.incoming', 'damage.taken', 'damage.concentrationDc'],
} as const;

/** The id of a stat that every ruleset has. */
export type RequiredStat =
  (typeof REQUIRED)[keyof typeof REQUIRED][number] | Ability | `${(typeof BY_ABILITY)[number]}.${Ability}`;

/** The value of a stat that every ruleset has. */
export const readStat = ({ stat }: Pick<Scope, 'stat'>, id: RequiredStat): number => stat(id.toLowerCase());

/** An error that names each required stat which a ruleset lacks, or works out for the wrong thing. */
export function missingStatProblems(stats: ReadonlyMap<string, Stat>, ruleset: Pack | undefined): Problem[] {
  const ofAbilities = ABILITIES.flatMap((ability) => [ability, ...BY_ABILITY.map((family) => `${family}.${ability}`)]);
  const missing = Object.entries({ ...REQUIRED, character: [...ofAbilities, ...REQUIRED.character] }).flatMap(
    ([per, ids]) =>
      ids.filter((id) => {
        const stat = stats.get(id.toLowerCase());
        return !stat || (stat.per ?? 'character') !== per;
      }),
  );
  if (missing.length === 0) return [];
  const message = `${ruleset?.name ?? 'The ruleset'} lacks ${allOf(missing.map((id) => `"${id}"`))}, which every ruleset must have.`;
  return [{ code: 'missing-stat', severity: 'error', message, pack: ruleset?.id }];
}
