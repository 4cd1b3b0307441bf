import { expect, test } from 'vitest';
import { findCurrentMatch } from '../../functions/match/ballot/current-match.ts';
import { blockedBy } from '../../functions/match/lobby/blocks.ts';
import { matchIdsOf } from '../../functions/match/record/pointers.ts';
import { worldsOf } from './encounter.ts';
import { leaksBetween } from './leaks.ts';
import { wrap } from './plants.ts';

/** Adds what `learn(call)` gives to a route's answer. */
const adding = (operationId, learn) => () =>
  wrap(operationId, async (call, original) => ({ ...(await original(call)), planted: await learn(call) }));

/** Each has the secret that leaks, and the one route in which it must be found. */
const PLANTS = {
  'an answer to a challenge that shows a block': [
    'whether an invitee has blocked the challenger',
    /^POST \S+\/invitations$/,
    adding('inviteByMail', async ({ services, body }) => (await blockedBy(services, body.playerId ?? '')).size),
  ],
  'a list of invitations that shows which addresses have accounts': [
    'whether a mailed address has an account',
    /^GET \S+\/invitations$/,
    adding('listInvitations', async ({ services, params }) =>
      (await findCurrentMatch(services, params.id)).invitations.map(({ playerId }) => playerId !== undefined),
    ),
  ],
  'a score that counts an anonymous match': [
    'who is behind an alias',
    /^GET \/v1\/me\/opponents\/\S+$/,
    adding('getScore', ({ services, params }) => matchIdsOf(services, params.id, { open: false })),
  ],
};

test.each(Object.keys(PLANTS))('a leak is found in %s', async (name) => {
  const [secret, channel, plant] = PLANTS[name];
  plant();
  const channels = leaksBetween(...(await worldsOf(secret)), []).map((leak) => leak.channel);
  expect(new Set(channels.map((found) => channel.test(found)))).toEqual(new Set([true]));
});
