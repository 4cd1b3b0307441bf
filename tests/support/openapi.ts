import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, inject } from 'vitest';

export const document = JSON.parse(inject('openapi'));

const ajv = addFormats(new Ajv({ strict: false }));
ajv.addSchema({ components: closed(document.components), paths: closed(document.paths) }, 'api');

/** Clients must allow fields they do not know; the server must send none that the document lacks. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === 'object' && node.properties ? { additionalProperties: false, ...copy } : copy;
}

const templates = Object.keys(document.paths)
  .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`) }))
  .sort((a, b) => a.path.split('{').length - b.path.split('{').length);

const validators = new Map();

/** Every response comes through here, and `expect` is slow, so the checks of this file call it only to fail. */
export function expectToFit(pointer, value) {
  const name = pointer.join(' ');
  if (!validators.has(name)) {
    const path = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
    validators.set(name, ajv.getSchema(`api#/${path}`));
  }
  const validate = validators.get(name);
  if (!validate(value)) expect(validate.errors, `${name}: ${JSON.stringify(value)?.slice(0, 500)}`).toEqual([]);
}

function expectKey(object, key, label) {
  if (!Object.hasOwn(object, key)) expect(Object.keys(object), label).toContain(key);
}

/** Fails unless openapi.yaml has this status, error code and body for this route. */
export function expectDocumented(method, url, { status, headers, body }) {
  const [pathname] = url.split('?');
  const path = templates.find(({ pattern }) => pattern.test(pathname))?.path;
  const operation = document.paths[path]?.[method.toLowerCase()];
  if (!operation) return;
  const label = `${method} ${path} ${status} ${body?.code ?? ''}`;
  expectKey(operation.responses, String(status), label);

  const shared = operation.responses[status].$ref?.split('/').slice(1);
  const pointer = shared ?? ['paths', path, method.toLowerCase(), 'responses', String(status)];
  const { content } = pointer.reduce((node, part) => node[part], document);
  if (!content) return expect(body, label).toBeUndefined();
  const type = headers.get('content-type').split(';')[0];
  expectKey(content, type, label);
  expectToFit([...pointer, 'content', type, 'schema'], body);
  if (status >= 400) expectKey(content[type].examples, body.code, label);
}
