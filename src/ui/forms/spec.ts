import * as z from 'zod/mini';
import { memo, type FieldMeta, type Path } from '@/engine';

/** What a schema says about one field, as far as a form needs to know. */
export interface Spec extends FieldMeta {
  type?: string;
  enum?: string[];
  items?: Spec;
  properties?: Record<string, Spec>;
  required?: string[];
  minimum?: number;
}

/** A schema as plain data. Every form follows from one, so a new field shows up without being written again. */
export const specOf = memo((schema: z.ZodMiniType): Spec => z.toJSONSchema(schema) as Spec);

/** An entry as it is being typed, or as a file holds it. Any field can hold anything. */
export type Draft = Record<string, unknown>;

/** A value as the text of a control. */
export const typed = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

/** A value as a list, which is empty if the value is none. */
export const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What every editor of a field takes. */
export interface EditorProps {
  spec: Spec;
  /** The field after what holds it, such as `effects.op`, or `items.weight` at the top of an entry. */
  place: string;
  path: Path;
  label: string;
  hint?: string;
  error?: string;
  required: boolean;
  value: unknown;
  /** The object that holds the field. */
  parent: Draft;
  onChange: (value: unknown) => void;
}

/** What a table has for a field: under its place, or else under its bare name. */
export const forPlace = <T>(table: Record<string, T>, place: string): T | undefined =>
  table[place] ?? table[place.slice(place.indexOf('.') + 1)];
