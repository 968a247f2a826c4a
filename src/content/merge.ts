import type { Pack } from '@/engine';

/** One file's share of a built-in pack: any of a pack's lists. */
type Fragments = Record<string, Record<string, unknown[]>>;

const NAMES = { srd: ['srd-5.2', '2024 rules (SRD 5.2.1)'], haversack: ['haversack', 'Haversack'] } as const;

/** Joins the files of each folder into its pack. Tests hold the files to the schema, so no visit pays for that. */
export function joinPacks(files: Fragments): Pack[] {
  return Object.entries(NAMES).map(([folder, [id, name]]) => {
    const lists: Record<string, unknown[]> = {};
    for (const [path, fragment] of Object.entries(files)) {
      if (!path.startsWith(`./${folder}/`)) continue;
      for (const [list, entries] of Object.entries(fragment)) (lists[list] ??= []).push(...entries);
    }
    return { format: 'haversack-pack', version: 1, id, name, ...lists };
  });
}
