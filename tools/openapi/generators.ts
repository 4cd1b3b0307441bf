// Changes to the document that client generators such as NSwag need. They do not change the wire format.

type Node = Record<string, unknown>;

/** Marks `properties` that were merged from a union's variants. A generator that supports unions should drop them. */
export const MERGED = 'x-merged-variants';

export function suitGenerators(document: { paths?: object; components?: { schemas?: object } }): void {
  nameBodies(document.paths ?? {}, Object(document.components?.schemas));
  visit(document);
}

/** Names the inline request and reply schemas, which a generator would otherwise call `Body2` and `Response7`. */
function nameBodies(paths: object, schemas: Node): void {
  for (const { operationId, requestBody, responses } of Object.values(paths).flatMap(Object.values)) {
    const name = operationId.charAt(0).toUpperCase() + operationId.slice(1);
    const replies = Object.entries(responses).flatMap(([status, reply]) =>
      status.startsWith('2') ? [[`${name}Reply`, reply]] : [],
    );
    for (const [id, message] of [[`${name}Request`, requestBody], ...replies]) {
      const media = message?.content?.['application/json'];
      if (!media || media.schema.$ref) continue;
      schemas[id] = media.schema;
      media.schema = { $ref: `#/components/schemas/${id}` };
    }
  }
}

function visit(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  const node: Node = Object(value);
  for (const [key, child] of Object.entries(node)) if (key !== 'examples' && key !== 'example') visit(child);

  // A revision defaults to a time in milliseconds, which needs 64 bits.
  const revision = node.name === 'revision' ? node.schema : Object(node.properties).revision;
  if (revision) revision.format = 'int64';

  // An any-JSON field may be null, but a generator assumes that a required field is not nullable.
  const required: unknown[] = Array.isArray(node.required) ? node.required : [];
  for (const [name, field] of Object.entries<Node>(Object(node.properties))) {
    if (required.includes(name) && Object.keys(field).every((key) => key === 'description')) {
      field.oneOf = [{ not: { type: 'null' } }, { type: 'null' }];
    }
  }

  const variants: Node[] | undefined = Object(node).oneOf ?? Object(node).anyOf;
  if (!Array.isArray(variants)) return;
  const others = variants.filter(({ type }) => type !== 'null');
  if (others.length === 1 && variants.length === 2 && (others[0]?.$ref || others[0]?.type)) {
    delete node.anyOf;
    node.oneOf = variants;
  } else if (variants.every(({ type, properties }) => type === 'object' && properties)) {
    // Given `oneOf`, NSwag uses only the first variant.
    Object.assign(node, { oneOf: undefined, anyOf: variants }, merged(variants));
  }
}

/** A language with no unions gets one class, with every variant's fields. */
function merged(variants: Node[]): Node {
  const fields = new Map<string, Node[]>();
  for (const [name, field] of variants.flatMap(({ properties }) => Object.entries<Node>(Object(properties)))) {
    fields.set(name, [...(fields.get(name) ?? []), field]);
  }
  const properties = [...fields].map(([name, forms]): [string, Node] => {
    const [first = {}] = forms;
    const values = forms.map((form) => form.enum ?? form.const);
    if (forms.every((form) => JSON.stringify(form) === JSON.stringify(first))) return [name, first];
    if (
      forms.some(({ type }) => type !== first.type) ||
      !['string', 'integer', 'number', 'boolean'].includes(String(first.type))
    )
      return [name, {}];
    return [name, { type: first.type, enum: values.includes(undefined) ? undefined : [...new Set(values.flat())] }];
  });
  return { type: 'object', properties: Object.fromEntries(properties), [MERGED]: true };
}
