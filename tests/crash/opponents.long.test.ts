import { describe, expect, test } from 'vitest';
import { playChallenges } from './challenges.ts';
import { raceForHandles } from './handles.ts';
import { playSearches } from './searches.ts';
import { warmUp } from './simulate.ts';

// Finding an opponent must be safe under the faults of the crash simulation. These stories play no turns.
//
// - Challenges: no stranger may take a held seat, and an invitation that stands can be accepted. A decline frees the
//   seat, and the host is told once.
// - Handles: no two players may have one handle, and a handle finds its player. One that nobody has is free after a
//   minute.
// - Searches: each must end in one seat, with its entry. No lobby may stay frozen past the next sweep.

const SEEDS = [...Array(Number(process.env.TURNSEAL_TEST_SEEDS ?? 40)).keys()];

const someAnswered = (requests, status) => requests.some((request) => request.status === status);

/** Each story, with what its checks would pass without, if no seed played it. */
const STORIES = {
  challenges: [
    playChallenges,
    {
      'an acceptance': ({ joins }) => joins.some(({ accepts, status }) => accepts && status === 200),
      'a decline': ({ declines }) => someAnswered(declines, 204),
      'a decline with no answer': ({ declines }) => someAnswered(declines, undefined),
      'a withdrawal': ({ withdrawals }) => someAnswered(withdrawals, 204),
      'a stranger who finds the seats held': ({ joins }) => joins.some(({ body }) => /are held/.test(body.detail)),
      'a friend who joins first': ({ invitations }) => invitations.some(({ body }) => body?.code === 'already-joined'),
    },
  ],
  handles: [
    raceForHandles,
    {
      'a handle that is taken': ({ asked }) => someAnswered(asked, 409),
      'a change with no answer': ({ asked }) => someAnswered(asked, undefined),
    },
  ],
  searches: [
    playSearches,
    {
      'a player who is moved twice': ({ moves }) => moves.some((count) => count > 1),
      'a player who leaves after a move': ({ players }) =>
        players.some(({ found, left }) => left?.status === 200 && left.body.id !== found.body.id),
    },
  ],
};

describe.each(Object.entries(STORIES))('the story of %s', (_, [play, reached]) => {
  const runs = new Map();
  async function run(seed) {
    await warmUp();
    if (!runs.has(seed)) runs.set(seed, await play(seed));
    return runs.get(seed);
  }

  test.each(SEEDS)('keeps its promises under the faults of seed %i', async (seed) => {
    await run(seed);
  });

  test.each(Object.keys(reached))('reaches %s', async (name) => {
    const ends = [];
    for (const seed of SEEDS) ends.push(await run(seed));
    expect(ends.some(reached[name])).toBe(true);
  });
});
