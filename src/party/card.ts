import {
  castingAbilities,
  classesText,
  countersFrom,
  displayName,
  hitPointsOf,
  leftOf,
  lifeOf,
  runningOf,
  slotWays,
  statOf,
  statsIn,
  totalLevel,
  type Sheet,
  type StatValue,
} from '@/engine';
import { figureOf } from '@/ui/figure/figureOf';
import type { Figure } from '@/ui/figure/layers';

/** What the whole table may see of a member. A host sends a player this, and no more, of the others. */
export interface Card {
  name: string;
  /** `Dwarf Cleric · level 5`. */
  who: string;
  level: number;
  figure: Figure;
  hitPoints: { current: number; max: number; temporary: number };
  life: ReturnType<typeof lifeOf>;
  deathSaves?: { successes: number; failures: number };
  /** Armor Class, a caster's highest save DC, and the passive scores. `label` is short, for a tile. */
  numbers: { stat: string; name: string; label: string; value: number }[];
  effects: { name: string; time?: string; isCondition: boolean; isConcentration: boolean }[];
  pools: { key: string; name: string; left: number; max: number }[];
}

const MOST_LISTED = 24;

function poolsOf(sheet: Sheet): Card['pools'] {
  const slots = slotWays(sheet).map(({ counter, label }) => ({ ...counter, name: label }));
  const features = sheet.sources.flatMap((source) =>
    source.item || source.kind === 'power' ? [] : countersFrom(source, sheet),
  );
  return [...slots, ...features]
    .filter(({ max }) => max > 0)
    .slice(0, MOST_LISTED)
    .map((counter) => ({ key: counter.key, name: counter.name, left: leftOf(counter), max: counter.max }));
}

function numbersOf(sheet: Sheet): Card['numbers'] {
  const tile = ({ id: stat, name, value }: StatValue, label: string): Card['numbers'][number] => ({
    stat,
    name,
    label,
    value,
  });
  const dcs = castingAbilities(sheet).map((ability) => statOf(sheet, `spellDc.${ability}`));
  return [
    tile(statOf(sheet, 'armorClass'), 'AC'),
    ...dcs
      .sort((one, other) => other.value - one.value)
      .slice(0, 1)
      .map((dc) => tile(dc, 'Save DC')),
    ...statsIn(sheet, 'passives')
      .slice(0, MOST_LISTED)
      .map((stat) => tile(stat, stat.name.replace(/^Passive /, ''))),
  ];
}

/** A member's card. */
export function cardOf(sheet: Sheet): Card {
  const { character, rulebook } = sheet;
  const level = totalLevel(character);
  const who = [rulebook.species.get(character.species ?? '')?.name, classesText(character, rulebook)];
  return {
    name: displayName(character),
    who: level > 0 ? `${who.filter(Boolean).join(' ')} · level ${level}` : 'No class yet',
    level,
    figure: figureOf(sheet),
    hitPoints: hitPointsOf(sheet),
    life: lifeOf(sheet),
    deathSaves: character.play?.deathSaves,
    numbers: numbersOf(sheet),
    effects: runningOf(sheet)
      .slice(0, MOST_LISTED)
      .map(({ name, timeText, source, isConcentration }) => ({
        name,
        time: timeText,
        isCondition: source.kind === 'condition',
        isConcentration,
      })),
    pools: poolsOf(sheet),
  };
}
