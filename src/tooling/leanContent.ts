import type { Plugin } from 'vite';

/** Prose, and all that only matters once a choice is made. The first screen waits for the whole rules to offer either. */
const LATER = new Set([
  'summary',
  'figures',
  'reminders',
  'kits',
  'choices',
  'quickBuild',
  'subclasses',
  'uses',
  'card',
]);

/** The numbers that the first screen does not show, and so need not work out. */
const UNSHOWN = /^((skill|passive|attack|spell|spellDc|spellAttack|slots)\.|unarmedDc$|nextLevelXp$)/;

interface Listed {
  id: string;
  stat: string;
  kind?: string;
  level?: number;
}

/** Which entries of each list are kept. */
const KEPT: Record<string, (entry: Listed) => boolean> = {
  features: ({ level = 1 }) => level === 1,
  stats: ({ id }) => !UNSHOWN.test(id),
  effects: ({ stat }) => !UNSHOWN.test(stat),
  traits: (trait) => typeof trait === 'string' || trait.kind === 'save' || trait.kind === 'armor',
};

function lean(this: object, key: string, value: unknown): unknown {
  const isKept = KEPT[key];
  if (isKept) return (value as Listed[]).filter(isKept);
  const leads = key === 'summary' && 'hitDie' in this;
  return LATER.has(key) && !leads ? undefined : value;
}

/** Loads `file.json?lean` with all that sets the first screen's numbers for a level 1 character who has only a class and words. */
export function leanContent(): Plugin {
  return {
    name: 'lean-content',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.json?lean')) return undefined;
      const text = JSON.stringify(JSON.parse(code), lean);
      return { code: `export default JSON.parse(${JSON.stringify(text)})`, moduleType: 'js' };
    },
  };
}
