import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { library } from '@/content/library';
import { characterSchema, FUNCTIONS, groupBy, moveSchema, packSchema } from '@/engine';
import { featureSchema } from '@/engine/schema/feature';
import { code, jsonOf, sectionsOf, table } from './fields';

/** The one-line doc comments of a file's members, by the name that follows each. */
const commentsIn = (file: string) =>
  new Map(
    [...readFileSync(file, 'utf8').matchAll(/^ +\/\*\* (.*) \*\/\n +(\w+):/gm)].map(([, text, name]) => [name, text]),
  );

const page = (title: string, source: string, ...parts: string[]) =>
  [`# ${title}`, `<!-- Written by \`npm run schemas\` from ${source}. -->`, ...parts].join('\n\n');

const REQUIRED = 'A field in bold is required.';

function moves() {
  const comments = commentsIn('src/engine/moves/move.ts');
  const rows = jsonOf(moveSchema).oneOf!.map(({ properties: { type, ...fields } = {}, required = [] }) => [
    code(type.const),
    Object.keys(fields)
      .map((field) => (required.includes(field) ? `**${code(field)}**` : code(field)))
      .join(', '),
    comments.get(type.const as string),
  ]);
  return page(
    'Moves',
    'src/engine/schema/move.ts and the comments of src/engine/moves/move.ts',
    `Every move of [the library](../library.md#moves) and of \`haversack apply\`. An \`id\` is an owned item's unless the move says otherwise. ${REQUIRED} [move.schema.json](../../public/schema/move.schema.json) has their values.`,
    table(['`type`', 'Fields', 'Does'], rows),
  );
}

function functions() {
  const comments = commentsIn('src/engine/formula/functions.ts');
  return page(
    'Formula functions',
    'src/engine/formula/functions.ts',
    'Every function that [a formula](../packs.md#formulas) can call. One that takes several names answers for the first that holds.',
    table(
      ['Example', 'Gives'],
      [...FUNCTIONS].map(([name, { example }]) => [code(example), comments.get(name)]),
    ),
  );
}

function stats() {
  const groups = groupBy(library({}).stats.values(), ({ group, per }) =>
    per ? `For each ${per}` : `Group \`${group}\``,
  );
  return page(
    'Stats',
    'the built-in packs',
    'Every [stat](../packs.md#stats) of the 2024 rules, with the formula that it has before any effect.',
    ...[...groups].flatMap(([title, list]) => [
      `## ${title}`,
      table(
        ['Id', 'Name', 'Formula'],
        list.map(({ id, name, formula }) => [code(id), name, code(formula ?? 0)]),
      ),
    ]),
  );
}

/** The text of each page in `docs/reference`, by its name. */
export const PAGES = {
  'pack-fields': () =>
    page(
      'Pack fields',
      'src/engine/schema',
      `Every field of a pack. [Packs](../packs.md) and [Packs in play](../packs-in-play.md) say how they work together. ${REQUIRED}`,
      ...sectionsOf(packSchema, 'pack', ['feature', featureSchema]),
    ),
  'character-fields': () =>
    page(
      'Character fields',
      'src/engine/schema',
      `Every field of [a character's file](../formats.md#character). ${REQUIRED} \`writeIns\` and \`packs\` have [a pack's fields](pack-fields.md).`,
      ...sectionsOf(z.omit(characterSchema, { writeIns: true, packs: true }), 'character'),
    ),
  moves,
  functions,
  stats,
};
