import { icons } from '@iconify-json/game-icons';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { ENTRY_SCHEMAS } from '@/engine/schema/pack';
import { effectSchema } from '@/engine/schema/feature';
import { unknownFields } from '@/engine/schema/unknownFields';

const files = import.meta.glob('../../src/content/{srd,haversack}/**/*.json', { eager: true, import: 'default' });
const schemas = { ...ENTRY_SCHEMAS, effects: effectSchema };

describe.each(Object.entries(files))('%s', (_path, file) => {
  const entries = Object.entries(file).flatMap(([list, all]) => all.map((entry) => ({ list, entry })));

  test('holds only entries that are already in their plain form, since the app does not parse them', () => {
    for (const { list, entry } of entries) {
      const parsed = z.safeParse(schemas[list], entry);
      expect(parsed.error?.issues, entry.id).toBeUndefined();
      expect(parsed.data).toEqual(entry);
      expect(unknownFields(schemas[list], entry), entry.id).toEqual([]);
    }
  });

  test('names only icons that exist', () => {
    const named = [...JSON.stringify(file).matchAll(/"icon":"(.*?)"/g)].map((match) => match[1]);
    expect(named.filter((name) => !icons.icons[name])).toEqual([]);
  });
});
