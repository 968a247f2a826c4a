import { figure, signed, sum, type Dice, type Roll } from '@/engine';

/** Something that a player can roll. */
export interface Rollable {
  label: string;
  roll: Roll;
  /** A `test` is a d20 that can have Advantage, and `damage` can be a Critical Hit's. */
  kind: 'test' | 'damage' | 'amount';
  unit?: string;
  notes?: string[];
  /** For an attack: the lowest d20 that is a Critical Hit, and what a hit can deal. */
  attack?: { criticalFrom: number; damage: Rollable[] };
}

/** How the dice of a roll count. */
export type Mode = 'plain' | 'advantage' | 'disadvantage' | 'critical';

/** A roll as it fell. The spare dice are rolled at once, so that changing the mode never gives a fresh chance. */
export interface Rolled extends Rollable {
  dice: number[];
  spare: number[];
  mode: Mode;
}

/** A d20 with a bonus. */
export const d20 = (label: string, bonus: number, notes?: string[]): Rollable => ({
  label,
  kind: 'test',
  roll: { count: 1, sides: 20, bonus },
  notes,
});

/** An attack's d20, which leads on to its damage. */
export const attackRoll = (
  name: string,
  bonus: number,
  { damage, criticalFrom = 20 }: { damage: Rollable[]; criticalFrom?: number },
  notes?: string[],
): Rollable => ({ ...d20(`${name} attack`, bonus, notes), attack: { criticalFrom, damage } });

/** Whether there is anything to roll. */
export const hasDice = ({ count, sides }: Roll): boolean => count > 0 && sides > 1;

/** Rolls the dice. */
export function rolled(rollable: Rollable, mode: Mode, die: Dice): Rolled {
  const { count, sides } = rollable.roll;
  const handful = (): number[] => Array.from({ length: count }, () => die(Math.max(1, sides)));
  return { ...rollable, mode, dice: handful(), spare: handful() };
}

/** The dice that count, and the one that Advantage or Disadvantage sets aside. */
export function diceOf({ dice, spare, mode, roll }: Rolled): { kept: number[]; dropped?: number } {
  if (mode === 'plain' || !hasDice(roll)) return { kept: dice };
  const both = [...dice, ...spare];
  // A Critical Hit rolls the dice twice, and adds the bonus once.
  if (mode === 'critical') return { kept: both };
  const [low, high] = [Math.min(...both), Math.max(...both)];
  return mode === 'advantage' ? { kept: [high], dropped: low } : { kept: [low], dropped: high };
}

/** What a roll comes to. Damage is never below 0. */
export function totalOf(one: Rolled): number {
  const total = sum(diceOf(one).kept, (face) => face) + one.roll.bonus;
  return one.kind === 'damage' ? Math.max(0, total) : total;
}

/** What an attack's d20 settles by itself, whatever the total. */
export function verdictOf(one: Rolled): 'Critical Hit' | 'Automatic miss' | undefined {
  const [face = 0] = diceOf(one).kept;
  if (!one.attack) return undefined;
  if (face === 1) return 'Automatic miss';
  return face >= one.attack.criticalFrom ? 'Critical Hit' : undefined;
}

const MODE_WORDS = {
  plain: '',
  advantage: ' with Advantage',
  disadvantage: ' with Disadvantage',
  critical: ', critical',
};

/** `Stealth with Advantage: 19. Rolled 14, dropped 3, +5.` */
export function spoken(one: Rolled): string {
  const { kept, dropped } = diceOf(one);
  const total = [figure(totalOf(one)), one.unit].filter(Boolean).join(' ');
  const dice = [...kept, dropped && `dropped ${dropped}`, one.roll.bonus && signed(one.roll.bonus)].filter(Boolean);
  return [
    `${one.label}${MODE_WORDS[one.mode]}: ${total}`,
    verdictOf(one),
    `Rolled ${dice.join(', ')}`,
    ...(one.notes ?? []),
  ]
    .filter(Boolean)
    .join('. ');
}
