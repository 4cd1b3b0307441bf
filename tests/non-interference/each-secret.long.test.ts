import { describe, test } from 'vitest';
import { expectNoLeak } from './leaks.ts';
import { playStory, secretsAt, TABLES } from './tables.ts';

// Like all-secrets.test.ts, but the two worlds differ in one secret at a time, so a failure names the secret that
// leaks.

describe.each(Object.keys(TABLES))('at the %s table', (table) => {
  // The other routes know nothing of campaigns.
  const isProbed = ({ path }) => !table.includes('campaign') || /\/(matches|export)/.test(path);
  let plain;
  test.each(secretsAt(table))('no outsider learns %s', async (secret) => {
    plain ??= await playStory(table, [], isProbed);
    expectNoLeak(plain, await playStory(table, [secret], isProbed), [secret]);
  });
});
