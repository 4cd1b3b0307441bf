import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** Runs once, before any test file. Most of them need openapi.yaml, which takes a second to parse. */
export default function setup({ provide }) {
  provide('openapi', JSON.stringify(parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'))));
}
