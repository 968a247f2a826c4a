import { addedBreach, displayName, type Character, type Problem, type Sheet } from '@/engine';
import type { Saved } from '@/files';
import type { Patch } from './patch';
import { foundGoodsGone, ownerIn, partName, patchRecord } from './records';

/** The way back from a change to one record. */
export interface Reversal {
  patch: Patch;
  /** The rules that were broken before the change. Without these, the reversal may break any. */
  breaches?: Problem[];
  /** Goods passed to or from another record, so they must still be where the change left them. */
  isHandOver?: boolean;
}

type SheetOf = (character: Character) => Sheet;

/** The rules that a record's character or stash breaks. */
export function breachesOf(saved: Saved | undefined, sheetOf: SheetOf): Problem[] {
  const owner = ownerIn(saved);
  return owner ? sheetOf(owner).problems.filter(({ breach }) => breach) : [];
}

/** A record with a change taken back, or the reason why that is not possible. */
export function reversed(
  present: Saved | undefined,
  { patch, breaches, isHandOver }: Reversal,
  sheetOf: SheetOf,
): { saved: Saved | undefined } | string {
  const applied = patchRecord(present, patch);
  if (!applied.ok && !present) return 'That has been deleted since.';
  if (!applied.ok)
    return `There has been a later change to ${partName(applied.path) ?? displayName(present?.value ?? { name: '' })}.`;
  if (isHandOver && foundGoodsGone(patch, present, applied.value)) return 'There has been a later change to an item.';
  const added = (breaches ? breachesOf(applied.value, sheetOf) : []).filter((one) =>
    addedBreach(breaches ?? [], [one]),
  );
  return addedBreach(breachesOf(added[0] && present, sheetOf), added)?.message ?? { saved: applied.value };
}
