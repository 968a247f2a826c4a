import fc from 'fast-check';
import { library } from '@/content/library';
import { LISTS, schemaOf, type List, type ListName } from '@/engine';
import { specOf, type Spec } from '@/ui/forms/spec';

const builtIn = library({});
const IDS = ['one', 'two', 'constructor', '__proto__'];
const STATS = ['one', 'two', 'strength', 'speed', 'level', 'maxHp', 'weightLimit', 'attack.die', 'slots.level1'];
const FORMULAS = [...STATS, '1 / darkvision', '1e308 * 1e308', '-level', '1 / 3', 'is("skill")', 'known()', '1 +'];

const junk = fc.oneof(
  fc.constantFrom<unknown>(null, '', ' ', -1, 0, 0.5, 1e308, true, [], {}, [null], [[]], ...IDS, ...FORMULAS),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Values that fit a schema, from few enough ids that entries name, grant and replace each other. */
function fitting(spec: Spec, name = ''): fc.Arbitrary<unknown> {
  const { type, items, properties, required = [], refersTo, editor, minimum = -1e6, maximum = 1e6 } = spec;
  if (spec.enum) return fc.constantFrom(...spec.enum);
  if (items) return fc.array(fitting(items), { minLength: 1, maxLength: 2 });
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => {
      const value = fitting(field, key);
      return [key, required.includes(key) ? value : fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value)];
    });
    return fc.record(Object.fromEntries(fields));
  }
  if (editor === 'formula') return fc.constantFrom<unknown>(0, 1, 2, -3, 0.5, 1e6, ...FORMULAS);
  if (editor === 'color') return fc.constant('#336699');
  if (type === 'boolean') return fc.boolean();
  if (type === 'number' || type === 'integer') return fc.constantFrom(minimum, maximum, Math.max(minimum, 1));
  if (refersTo === 'stats') return fc.constantFrom('save.*', ...STATS);
  if (name === 'damage' || name === 'dice' || name === 'versatile') return fc.constantFrom('1d6', '99d100');
  return fc.constantFrom(...IDS, ...(refersTo ? [...builtIn[refersTo as ListName].keys()].slice(0, 4) : []));
}

/** The value with one part, found by these turns, swapped for another. */
function spoil(value: unknown, [turn, ...rest]: number[], swap: unknown): unknown {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return swap;
  const key = keys[turn % keys.length]!;
  const part = spoil((value as Record<string, unknown>)[key], rest, swap);
  return Array.isArray(value) ? value.with(Number(key), part) : { ...(value as object), [key]: part };
}

const spoiled = (sound: fc.Arbitrary<unknown>) =>
  fc.tuple(sound, fc.array(fc.nat(30), { minLength: 1, maxLength: 4 }), junk).map((parts) => spoil(...parts));

function rows(list: List) {
  const made = fitting(specOf(schemaOf(list)));
  const copied = list === 'effects' ? made : fc.constantFrom<unknown>(...builtIn[list].values());
  const row = fc.oneof({ weight: 4, arbitrary: made }, { weight: 3, arbitrary: spoiled(copied) }, spoiled(made), junk);
  return fc.array(row, { minLength: 1, maxLength: 3 });
}

const HEADER = { format: 'haversack-pack', version: 1, id: 'fuzz', name: 'Fuzz' };

/** A pack with a sound header, whose entries are made from the schemas, copied and spoiled, or junk. */
export const anyPack = fc
  .record(Object.fromEntries([...LISTS, 'effects' as const].map((list) => [list, rows(list)])), { requiredKeys: [] })
  .map((lists): Record<string, unknown> => JSON.parse(JSON.stringify({ ...HEADER, ...lists })));

const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

/** A pack's file, damaged anywhere. */
export const anyFile = fc.oneof(
  { weight: 3, arbitrary: spoiled(fc.constant({ ...HEADER, revision: 1, summary: '', items: [] })).map(bytesOf) },
  fc.tuple(anyPack.map(bytesOf), fc.nat(), fc.nat(255)).map(([all, at, byte]) => all.with(at % all.length, byte)),
  fc.tuple(anyPack.map(bytesOf), fc.nat()).map(([all, at]) => all.slice(0, at % all.length)),
  fc.uint8Array(),
);
