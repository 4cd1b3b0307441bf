import { expect, test } from 'vitest';
import { expectNoLeak } from './leaks.ts';
import { isForStaff } from './probes.ts';
import { SECRETS } from './secrets.ts';
import { playStory, secretsAt } from './tables.ts';

// The staff's routes show no sealed move, hidden state or seed, and not who moves in a secret turn.
//
// The staff are an outsider here, on their own routes and without `reveal`. They may know who is behind an alias, the
// reports, and when and how a seat sent its edits. They may know the edits of a secret turn only after the finish.

const isProbed = (route, scene) => isForStaff(route) && (route.method === 'get' || scene === 'night');

test.each(['named', 'anonymous campaign'])(
  'at the %s table, the staff get the same whatever the secrets are',
  async (table) => {
    const secrets = secretsAt(table).filter((name) => !SECRETS[name].knownTo?.staff?.test('day'));
    const plain = await playStory(table, [], isProbed);
    expectNoLeak(plain, await playStory(table, secrets, isProbed), secrets);
    expect([...plain.succeeded]).toEqual(expect.arrayContaining(['serviceTraceMove', 'serviceGetReport']));
  },
);
