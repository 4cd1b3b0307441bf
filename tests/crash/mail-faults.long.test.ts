import { expect, test } from 'vitest';
import { kindOf } from '../../functions/platform/formats.ts';
import { storeOnDynamo } from '../support/dynamo.ts';
import { isWrite } from '../support/faults.ts';
import { judged } from './receipts.ts';
import { simulate, warmUp } from './simulate.ts';
import { byMailOf } from './stories.ts';

// The crash simulation, played by mail as well, in slow turns. Most seeds have some moves of over 2 KB.
//
// Players answer the mail that they get, often in the last seconds of a turn. Each reply is handed to any process late,
// twice, at once or out of order, until an attempt returns. Besides the promises, the checks require that:
//
// - each reply gets a receipt, and never two that differ;
// - a move that was received is counted unless a later one replaced it, and a refused one never is;
// - a reply that arrived before the deadline, and was handled in the minute's hold after it, is not refused as late;
// - no reply counts if it arrived after the deadline, answers an old turn, or comes from a former player;
// - no mail holds another player's sealed move.

const SEEDS = Array.from({ length: Number(process.env.TURNSEAL_TEST_SEEDS ?? 40) }, (_, seed) => seed);
const runs = new Map();

/** Each seed is played once, by whichever test asks for it first. */
async function played(seed) {
  await warmUp();
  const story = byMailOf(seed);
  const deaths = new Set();
  function faultOf(call, scheduler) {
    const fault = story.faultOf(call, scheduler);
    if (isWrite(call)) deaths.add(`${fault} ${call.operation} ${kindOf(call.key)}`);
    return fault;
  }
  if (!runs.has(seed)) runs.set(seed, { ...(await simulate(seed, { ...story, faultOf })), deaths });
  return runs.get(seed);
}

/** A seed that breaks a promise fails its own test. */
async function allPlayed() {
  for (const seed of SEEDS) await played(seed).catch(() => undefined);
  return [...runs.values()];
}

test.each(SEEDS)('the promises hold for the moves by mail of seed %i', async (seed) => {
  await played(seed);
});

test.each([1, 2])('the promises hold by mail with the limits on: seed %i', async (seed) => {
  await warmUp();
  await simulate(seed, { ...byMailOf(seed), limits: true });
});

test.each([1, 2])('both stores play seed %i by mail the same way', async (seed) => {
  const { ledger } = await played(seed);
  const other = await simulate(seed, { ...byMailOf(seed), store: await storeOnDynamo() });
  expect(other.ledger.mailed).toEqual(ledger.mailed);
});

test('those seeds have a process die before and after each write that a reply causes', async () => {
  const writes = ['put reply', 'put move', 'put ballot', 'put delivery', 'update reply', 'put reply-key'];
  expect((await allPlayed()).flatMap(({ deaths }) => [...deaths])).toEqual(
    expect.arrayContaining(writes.flatMap((write) => [`die-before ${write}`, `die-after ${write}`])),
  );
});

const isCounted = ({ word }, { moves }) => moves.some(({ move }) => move.say === word);
const isAfter = (time, { deadline }) => time >= Date.parse(deadline);

/** What the checks would pass without, if no seed played it. Each is given a reply and its turn. */
const REACHED = {
  'a reply that is handled in the hold, and counts': (reply, turn) =>
    isCounted(reply, turn) && isAfter(reply.firstTriedAt, turn),
  'a large move by mail that counts': (reply, turn) => isCounted(reply, turn) && reply.move.aside,
  'a reply that is received, and then replaced': (reply, turn) =>
    reply.verdict === 'received' && !isCounted(reply, turn),
  'a reply that is overtaken': ({ verdict }) => verdict === 'overtaken',
  'a reply that arrives in the hold': ({ arrivals }, turn) =>
    isAfter(arrivals[0], turn) && arrivals[0] < Date.parse(turn.resolvedAt),
  'a reply to an old turn': ({ sentAt }, { resolvedAt }) => sentAt > Date.parse(resolvedAt),
  "a former player's reply": ({ verdict }) => verdict === 'replaced',
  'an illegal move': ({ verdict }) => verdict === 'illegal',
};

test.each(Object.keys(REACHED))('those seeds reach %s', async (name) => {
  const reaches = (end) => judged(end.ledger, end).some((reply) => REACHED[name](reply, end.turns[reply.turn]));
  expect((await allPlayed()).some(reaches)).toBe(true);
});
