import * as z from 'zod/mini';
import { characterSchema, moveSchema, packSchema } from '@/engine';
import { backupOf, pointOf } from './backup';
import { partyOf } from './party';

const elsewhere = (file: string): z.ZodMiniType => z.unknown().check(z.meta({ $ref: file }));

function published(schema: z.ZodMiniType, title: string): object {
  const json = z.toJSONSchema(schema, {
    reused: 'ref',
    // These two steer the workshop's forms, and a strict validator refuses keywords that it does not know.
    override: ({ jsonSchema }) => ['refersTo', 'editor'].forEach((hint) => Reflect.deleteProperty(jsonSchema, hint)),
  });
  return { $schema: json.$schema, title, ...json };
}

/** The JSON Schemas of `public/schema/`, by file name. They describe clean files, as the app writes them. */
export const jsonSchemas = (): Record<string, object> => ({
  'character.schema.json': published(characterSchema, 'Haversack character'),
  'pack.schema.json': published(packSchema, 'Haversack pack'),
  'move.schema.json': published(moveSchema, 'Haversack move'),
  'backup.schema.json': published(
    backupOf(
      elsewhere('character.schema.json'),
      elsewhere('pack.schema.json'),
      pointOf(elsewhere('character.schema.json')),
      partyOf(elsewhere('character.schema.json')),
    ),
    'Haversack backup',
  ),
});
