import { expect, test, vi } from 'vitest';
import { recordDeployment } from '../../../../functions/features/operations/deployment.ts';
import { warnOfMissingRules } from '../../../../functions/features/operations/missing-rules.ts';
import { findStuckWork } from '../../../../functions/features/operations/stuck-work.ts';
import { retryStalledMatches } from '../../../../functions/match/play/interventions.ts';
import { MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

function forever() {
  for (;;);
}
function fail() {
  throw new Error('sealed-word');
}
/** The member goes wrong once a turn has been played. */
const later = (name, fault, sound = words[name]) => ({
  [name]: (state, ...rest) => (state.said.length > 0 ? fault(state, ...rest) : sound(state, ...rest)),
});
const leaving = (extra) => ({ resolve: (state) => ({ state: { ...state, ...extra }, events: [] }) });
const ending = (result) =>
  later('result', () => ({ ranks: [1, 2], winners: [0], draw: false, reason: 'x', ...result }));

// biome-ignore format: a table
test.each([
  ['loops for ever', { resolve: forever }, 'over 2 seconds'],
  ['is async and throws', { resolve: async () => fail() }, 'resolve returned a promise'],
  ['has an async view', later('view', async () => ({})), 'view returned a promise'],
  ['lists moves without end', { *legalMoves() { for (;;) yield say('a'); } }, 'Add randomMove'],
  ['has an illegal random move', { randomMove: () => say('taboo') }, 'illegal move'],
  ['lists NaN as playing', later('playing', () => [Number.NaN]), 'playing must return'],
  ['has a seat to move that is not there', later('toMove', () => [2]), 'toMove must return'],
  ['has a result of the wrong shape', later('result', () => ({ winners: 'me' })), 'result must return'],
  ['ranks too few', ending({ ranks: [1] }), 'rank all 2'],
  ['has a seat in two teams', ending({ teams: [[0], [0, 1]] }), 'one team at most'],
  ['returns no events', { resolve: (state) => ({ state }) }, undefined],
  ['has a view that throws for one seat', later('view', (state, viewer) => (viewer === 0 ? fail() : state)), undefined],
  ['has a view that changes the state', later('view', ({ said }) => said.push(1)), undefined],
  ['has a view that is no JSON', later('view', () => 1n), undefined],
  ['has a huge view', later('view', () => 'x'.repeat(3e6)), 'A view'],
  ['has a viewMove that throws', { viewMove: fail }, undefined],
  ['leaves 20 MB that compress well', leaving({ junk: 'x'.repeat(2e7) }), 'characters of JSON'],
  ['has no talk to give', later('talk', () => undefined, () => ({ rooms: {}, whispers: [] })), 'talk must return'],
  ['has no length to give', later('turnLength', () => 'long', () => 60), 'turnLength must return'],
])('a game that %s stalls its match, keeps the move, and resumes after a fix', async (_, fault, detail) => {
  const world = await createWorld(withWords({ ...words, ...fault }));
  const { id, players: [player] } = await world.match({ game: 'words', bots: 1 });
  ok(await player.move(id, 1, say('sealed-word')));

  expect(ok(await player.get('/v1/me/matches')).items).toMatchObject([{ status: 'stalled', you: { move: say('sealed-word') } }]);
  expect((await findStuckWork(world.services)).stalled).toMatchObject([{ id }]);
  expect(world.logs).toMatchObject([{ matchId: id, detail: detail && expect.stringContaining(detail) }]);
  expect(JSON.stringify(world.logs)).not.toContain('sealed-word');

  world.restart(withWords());
  await retryStalledMatches(world.services);
  expect((await player.view(id)).state.said[0][0]).toBe('sealed-word');
});

test('a call that loops for one request fails it, and is not made again for a minute', async () => {
  const whyIllegal = vi.fn((_state, _seat, move) => (move.say === 'loop' ? forever() : undefined));
  const world = await createWorld(withWords({ ...words, whyIllegal }));
  const { id, players } = await world.match({ game: 'words', turnSeconds: 600 });
  expect(outcome(await players[0].move(id, 1, say('loop')))).toBe('500 internal-error');
  whyIllegal.mockClear();
  expect(outcome(await players[0].move(id, 1, say('loop')))).toBe('500 internal-error');
  expect(whyIllegal).not.toHaveBeenCalled();
  ok(await players[1].move(id, 1, say('a')));
  await world.pass(MINUTE);
  ok(await players[0].move(id, 1, say('a')));
});

test('a move that loops fails alone among those sent with it, and its copies do not loop again', async () => {
  const whyIllegal = vi.fn((_state, _seat, move) => (move.say === 'loop' ? forever() : undefined));
  const world = await createWorld(withWords({ ...words, whyIllegal }));
  const [one, other] = [await world.match({ game: 'words' }), await world.match({ game: 'words' })];
  const send = ({ id, players }, seat, word) => players[seat].move(id, 1, say(word)).then(outcome);
  const loop = () => send(one, 0, 'loop');
  const [before, ...rest] = await Promise.all([send(other, 0, 'a'), loop(), loop(), loop(), send(one, 1, 'b')]);
  expect([before, ...rest]).toEqual(['200', ...Array(3).fill('500 internal-error'), '200']);
  // A call that was short of CPU is tried once more.
  expect(whyIllegal.mock.calls.filter(([, , move]) => move.say === 'loop').length).toBeLessThanOrEqual(2);
});

test('a call that is interrupted while it has no CPU is made again, and stalls nothing', async () => {
  const suspended = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  const resolve = vi.fn(words.resolve).mockImplementationOnce(suspended);
  const world = await createWorld(withWords({ ...words, resolve }));
  const { id, players } = await world.match({ game: 'words', bots: 1 });
  ok(await players[0].move(id, 1, say('a')));
  expect(await players[0].view(id)).toMatchObject({ status: 'active', turn: 2 });
  expect([resolve.mock.calls.length, world.logs]).toEqual([2, []]);
});

test('a seat whose move the rules fail on gets no miss, and keeps the rest of its bank', async () => {
  const whyIllegal = (_state, _seat, move) => (move.say === 'bug' ? fail() : words.whyIllegal(_state, _seat, move));
  const world = await createWorld(withWords({ ...words, whyIllegal }));
  const { id, players } = await world.match({ game: 'words', timeBank: { seconds: 60 } });
  await world.pass(70 * SECOND);
  expect(outcome(await players[0].move(id, 1, say('bug')))).toBe('500 internal-error');
  expect(outcome(await players[1].move(id, 1, say('taboo')))).toBe('422 illegal-move');
  await world.pass(51 * SECOND);
  expect((await world.anyone.view(id)).players).toMatchObject([
    { missedTurns: 0, bankSeconds: 50 },
    { missedTurns: 1, bankSeconds: 0 },
  ]);
});

test('a start warns of a rules version that running matches need, for as long as they do', async () => {
  const world = await createWorld({ games: [words] });
  const { id } = await world.match({ game: 'words' });
  async function start(...games) {
    world.restart({ games });
    await warnOfMissingRules(world.services, await recordDeployment(world.services));
    return world.logs.splice(0).filter(({ level }) => level === 'warn');
  }
  const second = { ...words, rulesVersion: 2 };
  const warning = { rules: 'words@1', matches: 1, example: id };
  expect([await start(second), await start(second), await start(words, second), await start(second)]).toMatchObject([
    [warning],
    [warning],
    [],
    [warning],
  ]);
  await start(words);
  await world.pass(10 * MINUTE);
  expect(await start(second)).toEqual([]);
});
