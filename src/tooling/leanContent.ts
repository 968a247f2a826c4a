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

function lean(this: object, key: string, value: unknown): unknown {
  if (key === 'features') return (value as { level?: number }[]).filter(({ level = 1 }) => level === 1);
  const leads = key === 'summary' && 'hitDie' in this;
  return LATER.has(key) && !leads ? undefined : value;
}

/** Loads `file.json?lean` with all that sets the numbers of a level 1 character who has only a class and words. */
export function leanContent(): Plugin {
  return {
    name: 'lean-content',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.json?lean')) return undefined;
      return { code: `export default ${JSON.stringify(JSON.parse(code), lean)}`, moduleType: 'js' };
    },
  };
}
