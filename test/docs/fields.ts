import * as z from 'zod/mini';

/** As much of a JSON Schema as the pages read. */
export interface Node {
  type?: string;
  title?: string;
  description?: string;
  refersTo?: string;
  editor?: string;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  items?: Node;
  anyOf?: Node[];
  oneOf?: Node[];
  properties?: Record<string, Node>;
  additionalProperties?: Node;
  required?: string[];
  $ref?: string;
  $defs?: Record<string, Node>;
}

export const jsonOf = (schema: z.ZodMiniType) => z.toJSONSchema(schema) as Node;

export const code = (text: unknown) => `\`${String(text)}\``;

export const table = (head: string[], rows: (string | undefined)[][]) =>
  [head, head.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.map((cell = '') => cell.replace(/\|/g, '\\|')).join(' | ')} |`)
    .join('\n');

const LARGE = 100_000;

function numberText({ type, minimum = -LARGE, maximum = LARGE }: Node) {
  const range = maximum < LARGE ? `, ${minimum} to ${maximum.toLocaleString('en')}` : '';
  return `${type === 'integer' ? 'whole number' : 'number'}${range.replace('-', '−')}`;
}

/** A section for each kind of object under a schema. Those with all the `shared` fields refer to one section for them. */
export function sectionsOf(schema: z.ZodMiniType, name: string, shared?: [name: string, z.ZodMiniType]): string[] {
  const root = jsonOf(schema);
  const common = shared ? jsonOf(shared[1]) : undefined;
  const named = new Map<string, string>();
  const waiting: [string, Node][] = [];

  function link(node: Node, path: string): string {
    const key = JSON.stringify(node.properties);
    if (!named.has(key)) waiting.push([path, node]);
    const title = named.get(key) ?? path;
    named.set(key, title);
    return `[${title}](#${title.toLowerCase().replace(/\W/g, '')})`;
  }

  function valueOf(node: Node, path: string): string {
    const target = node.$ref && root.$defs?.[node.$ref.split('/').at(-1)!];
    const options = node.anyOf ?? node.oneOf;
    if (target) return valueOf(target, path);
    if (node.refersTo) return `id in ${code(node.refersTo)}`;
    if (node.editor && node.editor !== 'longText') return node.editor;
    if (node.enum ?? node.const) return (node.enum ?? [node.const]).map(code).join(', ');
    if (options) return [...new Set(options.map((one) => valueOf(one, path)))].join(' or ');
    if (node.items) return `list: ${valueOf(node.items, path)}`;
    if (node.properties) return link(node, path);
    if (node.type === 'object') return `by key: ${valueOf(node.additionalProperties ?? {}, path)}`;
    if (node.type === 'number' || node.type === 'integer') return numberText(node);
    return { string: 'text', boolean: 'true or false' }[node.type ?? ''] ?? 'anything';
  }

  function section([title, node]: [string, Node]): string {
    const { properties = {}, required = [] } = node;
    const inCommon = common?.properties ?? {};
    const sharing = common && title !== shared?.[0] && Object.keys(inCommon).every((field) => field in properties);
    const isItsOwn = (field: string) =>
      !sharing || JSON.stringify(properties[field]) !== JSON.stringify(inCommon[field]);
    const rows = Object.entries(properties)
      .filter(([field]) => isItsOwn(field))
      .map(([field, one]) => [
        required.includes(field) ? `**${code(field)}**` : code(field),
        valueOf(one, [name, shared?.[0]].includes(title) ? field : `${title}.${field}`),
        [one.title && `${one.title}.`, one.description].filter(Boolean).join(' '),
      ]);
    const intro = sharing && `Every field of ${link(common, shared![0])}${rows.length > 0 ? ', and:' : '.'}`;
    return [`## ${title}`, intro, rows.length > 0 && table(['Field', 'Value', 'Meaning'], rows)]
      .filter(Boolean)
      .join('\n\n');
  }

  link(root, name);
  if (common) link(common, shared![0]);
  const sections: string[] = [];
  // A section adds those that it links to.
  for (const one of waiting) sections.push(section(one));
  return sections;
}
