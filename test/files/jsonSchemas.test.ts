import { expect, test } from 'vitest';
import { jsonSchemas } from '@/files/jsonSchemas';

test.each(Object.entries(jsonSchemas()))('public/schema/%s is up to date (npm run schemas)', async (file, schema) => {
  await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(`../../public/schema/${file}`);
});

test('a character needs only a format and a version, and no schema keeps the hints meant for forms', () => {
  expect(jsonSchemas()['character.schema.json']).toMatchObject({ required: ['format', 'version'] });
  expect(JSON.stringify(jsonSchemas())).not.toMatch(/"refersTo"|"editor"/);
});
