import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';

/** Runs once, before any test file. What it returns runs after the last. */
export default function setup({ provide }) {
  provide('openapi', JSON.stringify(parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'))));
  const scratch = mkdtempSync(join(tmpdir(), 'turnseal-tests-'));
  provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
