import { expect, test } from 'vitest';
import { storeInMemory } from '../../functions/store/sqlite/in-memory.ts';
import { storeOnDynamo } from '../support/dynamo.ts';
import { holderIn } from './holders.ts';
import { simulate, warmUp } from './simulate.ts';
import { campaignOf } from './stories.ts';

// The full crash simulation: see `simulate.ts`. Each seed is played on both stores, which must play it the same way.
//
// Each seed also plays a campaign, and a few of those run on both stores. Players offer and keep their seats, or miss
// turns, and newcomers race for the vacant seats. A former player goes on sending moves. A master repeats each ruling
// under its Idempotency-Key. Later versions of the rules reach some processes and not others. The checks then also
// require that:
//
// - a move counts only if its player held the seat as the turn closed, and nobody else sees one that was dropped;
// - a seat is taken only while it is on offer, and nobody holds two;
// - a ruling is logged once, and exactly if it took effect;
// - each turn is shown, sealed, resolved and replayed on one version of the rules.

const SEEDS = Array.from({ length: Number(process.env.TURNSEAL_TEST_SEEDS ?? 40) }, (_, seed) => seed);
const runs = new Map();

/** Each seed is played once on DynamoDB, by whichever test asks for it first. */
async function onDynamo(seed) {
  await warmUp();
  if (!runs.has(seed)) runs.set(seed, await simulate(seed, { store: await storeOnDynamo() }));
  return runs.get(seed);
}

test.each(SEEDS)(
  'the promises hold under the faults of seed %i, and both stores play it the same way',
  async (seed) => {
    const { ledger } = await onDynamo(seed);
    expect((await simulate(seed, { store: storeInMemory() })).ledger.edits).toEqual(ledger.edits);
  },
);

test('those seeds reach every way to end a turn, every fate of a move, and every kind of push', async () => {
  const [triggers, fates, pushed] = [new Set(), new Set(), new Set()];
  for (const seed of SEEDS) {
    const { replay, ledger } = await onDynamo(seed);
    for (const { trigger } of replay.turns) triggers.add(trigger);
    for (const { status } of ledger.edits) fates.add(status);
    for (const { type } of ledger.pushes) pushed.add(type);
  }
  expect(triggers).toEqual(new Set(['start', 'ready', 'deadline', 'resignation', 'draw']));
  expect(fates).toEqual(new Set([200, 204, 409, undefined]));
  expect([...pushed]).toEqual(expect.arrayContaining(['match', 'ready', 'notice']));
});

const campaigns = new Map();

async function campaign(seed) {
  await warmUp();
  if (!campaigns.has(seed)) campaigns.set(seed, await simulate(seed, campaignOf(seed)));
  return campaigns.get(seed);
}

test.each(SEEDS)('the promises hold in the campaign of seed %i', async (seed) => {
  await campaign(seed);
});

test.each(SEEDS.slice(0, 4))('both stores play the campaign of seed %i the same way', async (seed) => {
  const { ledger } = await campaign(seed);
  const other = await simulate(seed, { ...campaignOf(seed), store: await storeOnDynamo() });
  expect(other.ledger.edits).toEqual(ledger.edits);
});

const handoversIn = ({ players }) => players.flatMap(({ holders = [] }) => holders.slice(1));

/** What the checks would pass without, if no seed played it. */
const REACHED = {
  'a sealed move that is dropped': ({ ledger, replay }) =>
    replay &&
    ledger.edits.some(
      ({ status, seat, turn, playerId }) => status === 200 && holderIn(replay.players[seat], turn) !== playerId,
    ),
  "a former player's move that is refused": ({ ledger }) => ledger.edits.some(({ status }) => status === 403),
  'a racer who loses': ({ ledger }) => ledger.joins.some(({ seat, body }) => seat >= 0 && body.code === 'match-full'),
  'a second seat that is refused': ({ ledger }) => ledger.joins.some(({ body }) => body.code === 'seat-held'),
  'a seat that is taken for missed turns': ({ ledger, match }) =>
    !match.gameMasterId && ledger.offers.length === 0 && handoversIn(match).length > 0,
  'a ruling that is sent again': ({ ledger }) =>
    ledger.rulings.some(({ status, copies }) => status === 201 && copies > 1),
  'an amendment in a replay': ({ replay }) => replay?.turns.some(({ amendments }) => amendments),
  'an abort': ({ match }) => match.status === 'cancelled',
  'two upgrades at once': ({ turns }) => turns.some(({ rulesVersion, upgradedTo }) => upgradedTo === rulesVersion + 2),
  'a process that lacks the rules': ({ ledger, story }) =>
    !story.deploying && ledger.replies.some(({ body }) => body?.code === 'unknown-version'),
};

test.each(Object.keys(REACHED))('those campaigns reach %s', async (name) => {
  const ends = [];
  for (const seed of SEEDS) ends.push(await campaign(seed));
  expect(ends.some(REACHED[name])).toBe(true);
});
