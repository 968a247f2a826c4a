import { ALL_LISTS, own, type List, type ListName, type PackFile, type Rulebook } from '@/engine';
import { isRecord } from '@/files';
import { isEqual } from '@/store/patches/diff';
import { typed, type Draft } from '@/ui/forms/spec';
import { stepFor } from '@/ui/stepFor';
import { keyOf, nameOf, rowsOf } from '@/ui/packs/packs';
import { copyToStart } from './copying';
import { kindOf, KINDS, type Kind } from './kinds';
import type { Task } from './proposal';

const keyStep = (list: List, row: unknown): string | undefined => {
  const key = keyOf(list, row);
  return key === undefined ? undefined : `id:${stepFor(key)}`;
};

/** What an address calls a row: its key, which outlives a change to the list, or its number if no key singles it out. */
export function editStep(pack: PackFile, list: List, row: unknown, number: number): string {
  const step = keyStep(list, row);
  return step !== undefined && rowsOf(pack, list).find((other) => keyStep(list, other) === step) === row
    ? step
    : String(number);
}

/**
 * The form that the end of an address asks for: `new/KIND`, `edit/LIST/id:KEY` or `edit/LIST/NUMBER`,
 * `copy/LIST/KEY` or `replace/LIST/KEY`.
 * `rulebook` has the pack in it.
 */
export function taskAt(
  [verb = '', what = '', which = '']: string[],
  pack: PackFile,
  rulebook: Rulebook,
  builtIn: Rulebook,
): Omit<Task, 'name'> | undefined {
  if (verb === 'new') {
    const kind = own<Kind>(KINDS, what);
    if (!kind) return undefined;
    const title = kind.family === 'rules' ? kind.title : `New ${kind.title.toLowerCase()}`;
    const standing = kind.list === 'stats' && rulebook.stats.get(keyOf('stats', kind.start) ?? '');
    return { kind, title, start: { ...kind.start, ...(standing && { formula: standing.formula }) } };
  }
  const list = ALL_LISTS.find((one) => one === what);
  if (!list) return undefined;
  if (verb === 'edit') {
    const rows = rowsOf(pack, list);
    const was = rows.find((row) => keyStep(list, row) === which) ?? rows[Number(which) - 1];
    if (was === undefined) return undefined;
    const start = isRecord(was) ? was : { name: typed(was) };
    return { kind: kindOf(list, was, builtIn), title: `Edit ${nameOf(list, was, rulebook)}`, start, was };
  }
  if (list === 'effects' || (verb !== 'copy' && verb !== 'replace')) return undefined;
  const source: Rulebook[ListName] = (verb === 'copy' ? rulebook : builtIn)[list];
  const entry = [...source].find(([key]) => stepFor(key) === which)?.[1] as Draft | undefined;
  if (!entry) return undefined;
  const name = nameOf(list, entry, rulebook);
  if (verb === 'copy') {
    const start = copyToStart(list, entry, name, rulebook);
    const usual = kindOf(list, start, builtIn);
    // A new name changes nothing else in a copy, though a new item is worn as its name suggests.
    const adapt: Kind['adapt'] = (now, before, rules) =>
      usual.adapt?.(now, { ...before, name: now.name }, rules) ?? now;
    return { kind: { ...usual, adapt }, title: `Copy of ${name}`, start, original: { id: typed(entry.id), name } };
  }
  // A second go at replacing something carries on from the first.
  const was = rowsOf(pack, list).findLast((row) => keyOf(list, row) === keyOf(list, entry));
  const start = isRecord(was) ? was : list === 'stats' ? { id: entry.id, formula: entry.formula } : entry;
  return { kind: kindOf(list, entry, builtIn), title: `Replace ${name}`, start, was };
}

/** A form's task, with the entry that it changes as the pack has it now. One that is gone is saved as it was, afresh. */
export function asItStands(task: Task, pack: PackFile): Task {
  const {
    kind: { list },
    was,
  } = task;
  const [rows, key] = [rowsOf(pack, list), keyOf(list, was)];
  if (key === undefined || rows.some((row) => isEqual(row, was))) return task;
  const now = rows.findLast((row) => keyOf(list, row) === key);
  return isRecord(now) ? { ...task, start: now, was: now } : task;
}
