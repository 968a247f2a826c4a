import { resolveRoll, statOf, statRoll, type Sheet } from '@/engine';
import type { App } from '@/store/app';

/** Rolls initiative as a sheet would, with its Advantage and any extra dice. */
export const rollInitiative = ({ rollDie }: App, sheet: Sheet): number =>
  resolveRoll(statRoll(sheet, statOf(sheet, 'initiative')), (_, sides) => rollDie(sides)).total;
