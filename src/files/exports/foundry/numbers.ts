import {
  ABILITIES,
  castingAbilities,
  describeItem,
  hitDiceOf,
  isShield,
  knownClasses,
  readStat,
  rollModeOf,
  statOf,
  sum,
  toolChecksOf,
  trainingIn,
  type Ability,
  type Sheet,
} from '@/engine';
import { SKILLS } from '../../foundryKeys';
import type { Bonuses } from './Bonuses';
import { idFor, type Data } from './documents';
import { gearKey, ownBonus } from './gear';
import { baseItemOf, short } from './keys';

const modifierOf = ({ scope }: Sheet, ability: Ability): number => readStat(scope, `modifier.${ability}`);

const rollOf = (sheet: Sheet, stat: string): Data => ({
  mode: { advantage: 1, disadvantage: -1, none: 0 }[rollModeOf(sheet, statOf(sheet, stat)) ?? 'none'],
});

/** The score before gear, whose changes become its effects. If they do not lead to our score, that is written instead. */
function scoreOf(sheet: Sheet, bare: Sheet, ability: Ability, bonuses: Bonuses): number {
  const [base, final] = [statOf(bare, ability).value, statOf(sheet, ability).value];
  const gear = bonuses.partsOf(ability).filter(({ item }) => 'equipped' in item.system);
  const added = sum(gear, ({ part }) => (part.op === 'add' ? part.value : 0));
  if (Math.max(base + added, ...gear.map(({ part }) => (part.op === 'add' ? 0 : part.value))) !== final) return final;
  for (const { part, item } of gear)
    bonuses.change(item, `abilities.${short(ability)}.value`, part.op === 'add' ? 'add' : 'upgrade', part.value);
  return base;
}

/** Scores, saves, skills and tools. `bare` is the sheet without gear. */
export function testsOf(sheet: Sheet, bare: Sheet, bonuses: Bonuses): Record<'abilities' | 'skills' | 'tools', Data> {
  const proficiency = readStat(sheet.scope, 'proficiencyBonus');
  const trained = (stat: string): number =>
    ({ expertise: 2, proficient: 1, none: 0 })[trainingIn(sheet, stat) ?? 'none'];
  const abilities = ABILITIES.map((id) => {
    const [key, proficient] = [short(id), trained(`save.${id}`)];
    bonuses.match(`check.${id}`, modifierOf(sheet, id), [`abilities.${key}.bonuses.check`]);
    bonuses.match(`save.${id}`, modifierOf(sheet, id) + proficient * proficiency, [`abilities.${key}.bonuses.save`]);
    const value = scoreOf(sheet, bare, id, bonuses);
    return [
      key,
      { value, proficient, max: Math.max(20, statOf(sheet, id).value), save: { roll: rollOf(sheet, `save.${id}`) } },
    ];
  });
  const skills = SKILLS.map(([id, key, ability]) => {
    const value = trained(`skill.${id}`);
    const check = readStat(sheet.scope, `check.${ability}`);
    bonuses.match(`skill.${id}`, check + value * proficiency, [`skills.${key}.bonuses.check`]);
    const roll = rollOf(sheet, `skill.${id}`);
    const passive = 10 + statOf(sheet, `skill.${id}`).value + 5 * Number(roll.mode);
    if (sheet.stats.has(`passive.${id}`)) bonuses.match(`passive.${id}`, passive, [`skills.${key}.bonuses.passive`]);
    // Foundry gives noisy armor's Disadvantage by itself, for as long as it is worn.
    return [key, { value, ability: short(ability), roll: roll.mode === 1 ? roll : { mode: 0 } }];
  });
  const tools = toolChecksOf(sheet).flatMap(({ tool, isProficient, stat }) => {
    const value = Math.min(2, Math.floor(stat('tool.proficiency').value / proficiency));
    return isProficient ? [[baseItemOf(tool), { value, ability: short(tool.tool?.ability ?? '') }]] : [];
  });
  return {
    abilities: Object.fromEntries(abilities),
    skills: Object.fromEntries(skills),
    tools: Object.fromEntries(tools),
  };
}

/** Foundry's ways to Armor Class that add a second ability. */
const UNARMORED = { constitution: 'unarmoredBarb', wisdom: 'unarmoredMonk', charisma: 'unarmoredBard' } as const;

function armorClassOf(sheet: Sheet, bonuses: Bonuses): Data {
  const { character, rulebook } = sheet;
  const dexterity = modifierOf(sheet, 'dexterity');
  const worn = [...character.worn, ...character.held].map((owned) => ({ owned, view: describeItem(owned, rulebook) }));
  const [suit, shield] = [false, true].map((is) => worn.find(({ view }) => view.armor && isShield(view) === is));
  const counted = new Map(
    [suit, shield].flatMap((one) => {
      if (!one) return [];
      const magic = one.view.needsAttunement && !one.owned.attuned ? 0 : Math.max(0, ownBonus(one.view, 'armorClass'));
      return [[idFor(gearKey(one.owned)), magic + (one === shield ? (one.view.armor?.ac ?? 0) : 0)] as const];
    }),
  );
  const { ac = 10, category, maxDex = Infinity } = suit?.view.armor ?? {};
  const usual = ac + (category === 'heavy' ? 0 : Math.min(dexterity, maxDex));
  const { value: base = usual, terms = [] } =
    statOf(sheet, 'armorClass').parts.find(({ op, lost }) => op === 'base' && !lost) ?? {};
  const isBeaten = !suit && base !== usual;
  const calc = Object.entries(UNARMORED).find(
    ([id]) => terms.some(({ stat }) => stat === `modifier.${id}`) && base === usual + modifierOf(sheet, id as Ability),
  )?.[1];
  const total = (isBeaten ? base : usual) + sum(counted.values(), Number);
  bonuses.match('armorClass', total, ['attributes.ac.bonus'], counted);
  if (!isBeaten) return { calc: 'default', flat: null };
  return calc
    ? { calc, flat: null }
    : { calc: 'custom', flat: null, formula: `${base - dexterity} + @abilities.dex.mod` };
}

/** Armor Class and initiative, with the bonuses that bring them, hit points and spells to our numbers. */
export function combatOf(sheet: Sheet, bonuses: Bonuses): Data {
  const { character, rulebook, scope } = sheet;
  const dice = knownClasses(character, rulebook).flatMap(({ levels, entry, isFirst }) =>
    hitDiceOf(levels, entry, isFirst),
  );
  const hitPoints = sum(dice, ({ points }) => Math.max(1, points + modifierOf(sheet, 'constitution')));
  bonuses.match('maxHp', hitPoints, ['attributes.hp.bonuses.overall']);
  bonuses.match('initiative', readStat(scope, 'check.dexterity'), ['attributes.init.bonus']);
  bonuses.match('save.death', 0, ['attributes.death.bonuses.save']);
  const [ability] = castingAbilities(sheet);
  if (ability) {
    const casting = modifierOf(sheet, ability) + readStat(scope, 'proficiencyBonus');
    bonuses.match(`spellDc.${ability}`, 8 + casting, ['bonuses.spell.dc']);
    bonuses.match(`spellAttack.${ability}`, casting, ['bonuses.msak.attack', 'bonuses.rsak.attack']);
  }
  return { ac: armorClassOf(sheet, bonuses), init: { roll: rollOf(sheet, 'initiative') } };
}
