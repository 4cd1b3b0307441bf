import { expect, test } from 'vitest';
import { nameOf, without } from './conditions.ts';
import { simulate } from './simulate.ts';

/** Without any one of these, some seed must break a promise. That shows that the simulation can fail. */
const NEEDED = [
  'update ballot: turn =',
  'update ballot: phase =',
  'update ballot: deadline >',
  'update ballot: moves.seat.rev <',
  'update ballot: awaited size >',
  'put ballot: version =',
  'put ballot: pk absent',
  'put turn: pk absent',
  'put match: version =',
  'put match: pk absent',
  'put claim: pk absent',
];

/** What these guard is outside this simulation, which has one storage format and one match for each player. */
const NOT_CAUGHT = [
  'update ballot: format <',
  'update match: format <',
  'update seat: format <',
  'put seat: pk absent',
  'put rating: pk absent',
  'put field: pk absent',
  'update profile: format <',
  'update roster: format <',
  // Nobody changes a profile's name here. tests/live/roster.test.ts does.
  'put roster: pk absent',
  'put roster: version =',
  'put renewal: pk absent',
  // Without these a reply or a notification is only repeated, which the promises allow.
  'put claim: version =',
  'put delivery: pk absent',
  'put delivery: version =',
];

const MAX_SEEDS = 100;

test.each(NEEDED)('the simulation fails without %s', async (name) => {
  for (let seed = 0; seed < MAX_SEEDS; seed++) {
    const error = await simulate(seed, { edit: without(name) }).then(
      () => undefined,
      (error) => error,
    );
    if (error) return expect(error.name, error.stack).toBe('AssertionError');
  }
  expect.fail(`${MAX_SEEDS} seeds kept every promise.`);
});

test('every other condition is accounted for', async () => {
  const seen = new Set();
  function edit(call) {
    for (const condition of call.conditions ?? []) seen.add(nameOf(call, condition));
    return call;
  }
  for (const seed of [0, 1, 2, 3]) await simulate(seed, { edit });
  expect([...seen].sort()).toEqual([...NEEDED, ...NOT_CAUGHT].sort());
});
