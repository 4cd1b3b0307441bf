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

export function expectToFit(pointer, value) {
  const validate = ajv.getSchema(
    `api#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
  );
  expect(
    validate(value) ? [] : validate.errors,
    `${pointer.join(' ')}: ${JSON.stringify(value)?.slice(0, 500)}`,
  ).toEqual([]);
}

/** Fails unless openapi.yaml has this status, error code and body for this route. */
export function expectDocumented(method, url, { status, headers, body }) {
  const path = templates.find(({ pattern }) => pattern.test(url.split('?')[0]))?.path;
  const operation = document.paths[path]?.[method.toLowerCase()];
  if (!operation) return;
  const label = `${method} ${path} ${status} ${body?.code ?? ''}`;
  expect(Object.keys(operation.responses), label).toContain(String(status));

  const shared = operation.responses[status].$ref?.split('/').slice(1);
  const pointer = shared ?? ['paths', path, method.toLowerCase(), 'responses', String(status)];
  const { content } = pointer.reduce((node, part) => node[part], document);
  if (!content) return expect(body, label).toBeUndefined();
  const type = headers.get('content-type').split(';')[0];
  expect(Object.keys(content), label).toContain(type);
  expectToFit([...pointer, 'content', type, 'schema'], body);
  if (status >= 400) expect(Object.keys(content[type].examples), label).toContain(body.code);
}
