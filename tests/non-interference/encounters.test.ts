import { test } from 'vitest';
import { worldsOf } from './encounter.ts';
import { ENCOUNTER_SECRETS } from './encounter-secrets.ts';
import { expectNoLeak } from './leaks.ts';

test.each(Object.keys(ENCOUNTER_SECRETS))('a host does not learn %s', async (secret) => {
  expectNoLeak(...(await worldsOf(secret)), []);
});
