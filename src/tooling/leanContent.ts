import type { Plugin } from 'vite';

const PROSE = new Set(['summary', 'figures', 'reminders', 'suggested', 'kits']);

/** Loads `file.json?lean` with all that sets a number, but none of the prose below a class's own summary. */
export function leanContent(): Plugin {
  return {
    name: 'lean-content',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.json?lean')) return undefined;
      const lean = JSON.stringify(JSON.parse(code), function (this: object, key: string, value: unknown) {
        const leads = key === 'summary' && ('hitDie' in this || 'ability' in this);
        return PROSE.has(key) && !leads ? undefined : value;
      });
      return { code: `export default ${lean}`, moduleType: 'js' };
    },
  };
}
