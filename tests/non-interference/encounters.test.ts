import { test } from 'vitest';
import { worldsOf } from './encounter.ts';
import { ENCOUNTER_SECRETS } from './encounter-secrets.ts';
import { expectNoLeak } from './leaks.ts';

// Non-interference for challenges and profiles. The outsider is a host, who reads invitations, profiles, reliability,
// recent opponents, scores and filtered lists. The host must not learn:
//
// - whether an invitee has blocked them, or whether a mailed address has an account;
// - who is behind an alias, in the lobby, in play, after a forfeit or after an abort, even by inviting that person;
// - whether an invitee took a vacant seat in an anonymous match;
// - who moved or missed in a secret turn, or had a draft when a draw was agreed.

test.each(Object.keys(ENCOUNTER_SECRETS))('a host does not learn %s', async (secret) => {
  expectNoLeak(...(await worldsOf(secret)), []);
});
