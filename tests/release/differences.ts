const BOUNDS = {
  minimum: -1,
  exclusiveMinimum: -1,
  minLength: -1,
  minItems: -1,
  maximum: 1,
  maxLength: 1,
  maxItems: 1,
};

const fits = (value, { type }) =>
  [value.type, undefined].includes(type) || (value.type === 'integer' && type === 'number');

/** The ways in which a program written against the OpenAPI document `before` could fail against `after`. */
export function breaksBetween(before, after) {
  function follow(document, node = {}) {
    const target = node.$ref
      ?.split('/')
      .slice(1)
      .reduce((parent, key) => parent[key], document);
    return target ? follow(document, target) : node;
  }

  /** A schema as the alternatives that it allows, each of one type. */
  function choicesOf(document, node) {
    const schema = follow(document, node);
    const union = schema.oneOf ?? schema.anyOf;
    if (union) return union.flatMap((choice) => choicesOf(document, choice));
    if (schema.allOf) {
      const parts = schema.allOf.map((part) => choicesOf(document, part)[0]);
      const properties = Object.assign({}, ...parts.map((part) => part.properties));
      return [{ ...Object.assign({}, ...parts), properties, required: parts.flatMap((part) => part.required ?? []) }];
    }
    const values = 'const' in schema ? [schema.const] : schema.enum;
    return [schema.type].flat().map((type) => ({ ...schema, type, values }));
  }

  function compare(where, oldNode, newNode, isRequest) {
    const [olds, news] = [choicesOf(before, oldNode), choicesOf(after, newNode)];
    const breaks = olds.flatMap((old) => {
      const alike = news.filter((now) => (isRequest ? fits(old, now) : fits(now, old)));
      const tries = alike.map((now) => compareChoice(where, old, now, isRequest));
      return tries.sort((a, b) => a.length - b.length)[0] ?? [`${where} is no longer of type ${old.type}`];
    });
    const isNewType = (now) => !olds.some((old) => fits(now, old));
    return [...breaks, ...(isRequest ? [] : news.filter(isNewType).map(({ type }) => `${where} may now be ${type}`))];
  }

  function compareChoice(where, old, now, isRequest) {
    const [sent, needed] = (isRequest ? [old, now] : [now, old]).map(({ required = [] }) => required);
    const isTighter = (bound) => bound in now && !((now[bound] - old[bound]) * BOUNDS[bound] >= 0);
    const lost = now.values && (old.values ?? ['any']).filter((value) => !now.values.includes(value));
    const narrowed = [
      ...Object.keys(BOUNDS).filter(isTighter),
      ...['pattern', 'format'].filter((rule) => now.type === 'string' && rule in now && now[rule] !== old[rule]),
      ...('default' in old && JSON.stringify(old.default) !== JSON.stringify(now.default) ? ['default'] : []),
    ];
    return [
      ...(isRequest ? narrowed.map((rule) => `${where} has another ${rule}`) : []),
      ...(isRequest || old.values ? (lost ?? []) : []).map((value) => `${where} has lost the value ${value}`),
      ...needed
        .filter((key) => !sent.includes(key))
        .map((key) => `${where}.${key} is now ${isRequest ? 'required' : 'optional'}`),
      ...Object.entries(old.properties ?? {}).flatMap(([key, schema]) =>
        now.properties?.[key]
          ? compare(`${where}.${key}`, schema, now.properties[key], isRequest)
          : [`${where}.${key} has gone`],
      ),
      ...(old.items ? compare(`${where}[]`, old.items, now.items, isRequest) : []),
    ];
  }

  /** An operation's parameters and body, as one object. */
  function requestOf(document, { parameters = [], requestBody }) {
    const body = requestBody && {
      in: 'request',
      name: 'body',
      ...requestBody,
      ...requestBody.content['application/json'],
    };
    const all = [...parameters.map((parameter) => follow(document, parameter)), ...(body ? [body] : [])];
    const nameOf = (parameter) => `${parameter.in}:${parameter.name.toLowerCase()}`;
    const properties = Object.fromEntries(all.map((parameter) => [nameOf(parameter), parameter.schema]));
    return { type: 'object', properties, required: all.filter(({ required }) => required).map(nameOf) };
  }

  /** Its replies, as one object of statuses, each with its bodies and headers. */
  function repliesOf(document, { responses }) {
    const objectOf = (entries, schemaOf) => ({
      type: 'object',
      properties: Object.fromEntries(
        Object.entries(entries).map(([key, value]) => [key, schemaOf(follow(document, value))]),
      ),
    });
    return objectOf(responses, ({ content, headers }) => objectOf({ ...content, ...headers }, ({ schema }) => schema));
  }

  const isOpen = ({ security = [] }) => security.length === 0 || security.some((way) => Object.keys(way).length === 0);
  const operations = Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [name, now] = [old.operationId, after.paths[path]?.[method]];
      if (now?.operationId !== name) return [`${name} has gone`];
      return [
        ...(isOpen(old) && !isOpen(now) ? [`${name} now needs a token`] : []),
        ...compare(name, requestOf(before, old), requestOf(after, now), true),
        ...compare(name, repliesOf(before, old), repliesOf(after, now), false),
      ];
    }),
  );
  // A webhook's body is sent by the server, so it is compared as a reply is.
  const sentBy = (webhook) => webhook?.post.requestBody.content['application/json'].schema;
  const webhooks = Object.entries(before.webhooks).flatMap(([name, old]) =>
    compare(name, sentBy(old), sentBy(after.webhooks[name]), false),
  );
  const schemas = Object.keys(before.components.schemas).filter((name) => !after.components.schemas[name]);
  return [...operations, ...webhooks, ...schemas.map((name) => `the schema ${name} has gone`)];
}
