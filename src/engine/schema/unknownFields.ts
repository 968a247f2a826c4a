import type * as z from 'zod/mini';

/** The keys and positions that lead to a value inside a file. */
export type Path = readonly PropertyKey[];

/** The paths of the fields in a well-formed value that its schema does not name. */
export function unknownFields(schema: z.core.$ZodType, value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
      return unknownFields(def.innerType, value, path);
    case 'lazy':
      return unknownFields(def.getter(), value, path);
    case 'array':
      return (value as unknown[]).flatMap((element, index) => unknownFields(def.element, element, [...path, index]));
    case 'object':
      return Object.entries(value).flatMap(([key, field]) => {
        const known = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
        return known ? unknownFields(known, field, [...path, key]) : [[...path, key]];
      });
    default:
      return [];
  }
}
