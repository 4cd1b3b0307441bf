import { beforeEach, describe, expect, test } from 'vitest';
import { wake } from '../../../functions/app/resolver.ts';
import { abortAnyMatch } from '../../../functions/match/lobby/abort.ts';
import { DAY, HOUR, iso, MINUTE, SECOND } from '../../../functions/platform/clock.ts';
import { countMatch } from '../../../functions/players/reliability.ts';
import { allSay, handOver } from '../../support/campaigns.ts';
import { another, atEachWrite, FAULTS } from '../../support/faults.ts';
import { withWords, words } from '../../support/games.ts';
import { abandon, playThrough, seated } from '../../support/records.ts';
import { textOf } from '../../support/store.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

let world;
let ada;
let bo;
let cy;
beforeEach(async () => {
  world = await createWorld(withWords());
  [ada, bo, cy] = [await world.player('Ada'), await world.player('Bo'), await world.player('Cy')];
});

async function recordOf(player) {
  await world.pass();
  return ok(await world.anyone.get(`/v1/players/${player.id}`)).reliability;
}

/** These players move, and the turn then runs out. */
async function onlyMove(id, movers, length = MINUTE) {
  await allSay(id, movers);
  await world.pass(length);
}

const NONE = { matches: 0, turns: 0, missed: 0, abandoned: 0, percent: null, newcomer: true };

test('turns and misses are counted at the end, and a match against bots is not', async () => {
  await playThrough([ada], { bots: 1 });
  const { id } = await seated([ada, bo]);
  await onlyMove(id, [ada]);
  for (let turn = 2; turn < 4; turn++) await allSay(id, [ada, bo]);
  expect(await recordOf(ada)).toEqual(NONE);
  await allSay(id, [ada, bo]);
  expect(await recordOf(ada)).toEqual({ ...NONE, matches: 1, turns: 4, percent: 100 });
  expect(await recordOf(bo)).toEqual({ ...NONE, matches: 1, turns: 4, missed: 1, percent: 75 });
});

test('a turn that an agreed draw ends is not counted, since that would show who had a draft', async () => {
  const { id, path } = await seated([ada, bo]);
  await allSay(id, [ada, bo]);
  ok(await bo.move(id, 2, { say: 'perhaps' }, { ready: false }));
  for (const player of [ada, bo]) ok(await player.put(`${path}/votes/draw`));
  expect(await recordOf(bo)).toMatchObject({ matches: 1, turns: 1 });
});

test('a forfeit shows at once, though the match goes on, and is not counted again at its end', async () => {
  const { id } = await seated([ada, bo, cy], { missedTurnLimit: 2 });
  await allSay(id, [ada, bo, cy]);
  for (let turn = 2; turn < 4; turn++) await onlyMove(id, [ada, bo]);
  const forfeited = { ...NONE, matches: 1, turns: 3, missed: 2, abandoned: 1, percent: 0 };
  expect([await recordOf(cy), await recordOf(ada)]).toEqual([forfeited, NONE]);
  await allSay(id, [ada, bo]);
  expect([await recordOf(cy), (await recordOf(ada)).turns]).toEqual([forfeited, 4]);
});

test.each([
  ['bot', 'returns', 0],
  ['bot', 'stays away', 1],
  ['substitute', 'returns', 0],
  ['substitute', 'stays away', 1],
  ['substitute', 'resigns', 0],
])('at the limit with onMissedLimit %s, a player who %s has abandoned %i', async (onMissedLimit, then, abandoned) => {
  const { id, path } = await seated([ada, bo, cy], { missedTurnLimit: 1, onMissedLimit, options: { turns: 3 } });
  await onlyMove(id, [ada, bo]);
  if (then === 'resigns') ok(await cy.post(`${path}/resign`));
  for (let turn = 2; turn < 4; turn++) await allSay(id, then === 'returns' ? [cy, ada, bo] : [ada, bo]);
  expect(await recordOf(cy)).toMatchObject({ matches: 1, missed: 1, abandoned });
});

test('a substitute has a count of their own, and the one whom they replace answers only for turns before the offer', async () => {
  const match = await seated([ada, bo]);
  await allSay(match.id, [ada, bo]);
  ok(await bo.put(`${match.path}/vacancy`));
  await onlyMove(match.id, [ada]);
  const substitute = await handOver(world, match, bo);
  await onlyMove(match.id, [ada]);
  await allSay(match.id, [ada, substitute]);
  expect(await recordOf(bo)).toMatchObject({ turns: 1, missed: 0, percent: 100 });
  expect(await recordOf(substitute)).toMatchObject({ turns: 2, missed: 1, percent: 50 });
});

describe('it does not count against a player', () => {
  test('to resign', async () => {
    const { id, path } = await seated([ada, bo]);
    await allSay(id, [ada, bo]);
    ok(await bo.post(`${path}/resign`));
    expect(await recordOf(bo)).toMatchObject({ turns: 1, missed: 0, abandoned: 0, percent: 100 });
  });

  test('that the server was down at the deadline', async () => {
    const { id } = await seated([ada, bo], { options: { turns: 2 } });
    await allSay(id, [ada]);
    world.clock.jump(HOUR);
    await world.pass();
    await allSay(id, [ada, bo]);
    expect(await recordOf(bo)).toMatchObject({ turns: 1, missed: 0, percent: 100 });
  });

  test.each([true, false])('to be on vacation, with vacations: %s, though a miss after it does', async (vacations) => {
    const { id } = await seated([ada, bo], { vacations, turnSeconds: 86_400, options: { turns: 9 } });
    await allSay(id, [ada, bo]);
    ok(await bo.put('/v1/me/vacation', { until: iso(world.clock.now() + 2.5 * DAY) }));
    while ((await ada.view(id)).status === 'active') await onlyMove(id, [ada], DAY);
    const expected = vacations ? { missed: 3, abandoned: 1 } : { missed: 1, abandoned: 0 };
    expect(await recordOf(bo)).toMatchObject(expected);
  });

  test('to use the time bank, to have no move in a turn, or to miss a secret turn', async () => {
    world.restart(withWords({ ...words, secretTurn: ({ said }) => said.length === 2, viewEvent: (event) => event }));
    const { id } = await seated([ada, bo], { timeBank: { seconds: 600 }, options: { rota: true } });
    await world.pass(5 * MINUTE);
    for (const player of [ada, bo]) await allSay(id, [player]);
    await world.pass(MINUTE + SECOND);
    await allSay(id, [bo]);
    expect([await recordOf(ada), await recordOf(bo)]).toMatchObject([
      { turns: 1, missed: 0 },
      { turns: 2, missed: 0 },
    ]);
  });
});

test.each([
  ['finishes', (id) => allSay(id, [ada, bo]), 1],
  ['is aborted', (id) => abortAnyMatch(world.services, id), 0],
])(
  'an anonymous match changes no profile while it runs, and when it %s is counted only if it unmasks',
  async (_, end, matches) => {
    const { id } = await seated([ada, bo, cy], { anonymous: true, missedTurnLimit: 1, options: { turns: 2 } });
    await onlyMove(id, [ada, bo]);
    expect(await recordOf(cy)).toEqual(NONE);
    await end(id);
    expect(await recordOf(cy)).toMatchObject({ matches, abandoned: matches });
  },
);

test('recent matches weigh most, and after twenty a bad one is forgotten', async () => {
  await abandon(world, ada);
  const percents = [];
  for (let count = 0; count < 20; count++) {
    await playThrough([ada, bo]);
    percents.push((await recordOf(ada)).percent);
  }
  expect([0, 1, 4, 9, 18, 19].map((index) => percents[index])).toEqual([53, 70, 87, 95, 98, 100]);
  await abandon(world, ada);
  expect(await recordOf(ada)).toMatchObject({ matches: 20, abandoned: 1, percent: 89, newcomer: false });

  const late = { id: 'forgotten', at: 0, turns: 3, missed: 3, abandoned: true };
  await countMatch(world.services, ada.id, late);
  expect((await recordOf(ada)).abandoned).toBe(1);
});

test.each(FAULTS)('after a %s any write of the resolver, the match is counted once', async (fault) => {
  let played = 0;
  await atEachWrite(fault, async (intercept) => {
    const { id } = await playThrough([ada, bo]);
    const wakeUp = world.queue.findLast(({ pk }) => pk.includes(id));
    await wake(another(world, intercept).services, wakeUp).catch(() => undefined);
    await world.pass(HOUR);
    played++;
    for (const player of [ada, bo]) expect((await recordOf(player)).turns).toBe(played);
  });
  expect(played).toBeGreaterThan(10);
});

test('a player who deletes their account in a match leaves no record or history', async () => {
  await playThrough([ada, bo]);
  const { id } = await seated([ada, bo]);
  await allSay(id, [ada, bo]);
  ok(await bo.delete('/v1/me'));
  await world.pass(2 * DAY);
  expect(textOf((await world.dump()).map(({ pk }) => pk))).not.toContain(bo.id);
  expect((await recordOf(ada)).matches).toBe(2);
});

describe('minReliability', () => {
  async function lobby(minReliability, settings) {
    const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 3, minReliability, ...settings }));
    return `/v1/matches/${id}`;
  }
  const tries = async (player, ...asked) => outcome(await player.post(`${await lobby(...asked)}/join`));
  const LOW = '403 reliability-too-low';

  test('a newcomer counts as 80% at most, until three matches are counted', async () => {
    expect([await tries(bo, 80), await tries(bo, 81), await tries(bo, 81, { startNow: true })]).toEqual([
      '200',
      LOW,
      LOW,
    ]);
    for (const expected of [LOW, LOW, '200']) {
      await playThrough([bo, cy]);
      await world.pass();
      expect(await tries(bo, 100)).toBe(expected);
    }
  });

  test('a bad start counts at once, and the refusal gives both numbers', async () => {
    await abandon(world, bo);
    const path = await lobby(50);
    expect(ok(await bo.get(path)).minReliability).toBe(50);
    expect((await bo.post(`${path}/join`)).body.detail).toMatch(/reliability of 50%, and yours counts as 0%/);
    expect([await tries(bo, 0), await tries(bo, null)]).toEqual(['200', '200']);
  });

  test("it applies to substitutes and to other players' guests, but not to the host's, nor to a rematch", async () => {
    const path = await lobby(90, { seats: 2 });
    ok(await ada.post(`${path}/invitations`, { playerId: bo.id }));
    ok(await bo.post(`${path}/join`));
    ok(await bo.put(`${path}/vacancy`));
    ok(await bo.post(`${path}/invitations`, { playerId: cy.id }));
    expect(outcome(await cy.post(`${path}/join`))).toBe(LOW);
    ok(await bo.post(`${path}/resign`));
    ok(await ada.post(`${path}/rematch`));
    expect(ok(await bo.post(`${path}/rematch`))).toMatchObject({ status: 'active', minReliability: 90 });
  });
});
