import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { retryStalledMatches } from '../../../../functions/match/play/interventions.ts';
import { HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

class Oops extends Error {}

const buggy = {
  ...words,
  resolve(state, moves) {
    if (moves.get(0).say === 'boom') throw new Oops(`Cannot play\n    at ${JSON.stringify([...moves])}:1:1`);
    return words.resolve(state, moves);
  },
};

const stalls = (world) => world.logs.filter(({ errorClass }) => errorClass === 'Oops');

test('rules that throw stall one match visibly, back off, keep its moves, and resume after a fix', async () => {
  const world = await createWorld(withWords(buggy));
  const { id, path, players } = await world.match({ game: 'words' });
  const other = await world.match({ game: 'words', missedTurnLimit: null });
  ok(await players[0].move(id, 1, say('boom')));
  const receipt = ok(await players[1].move(id, 1, say('sealed-word')));

  expect(await players[1].view(id)).toMatchObject({
    status: 'stalled',
    turn: 1,
    deadline: null,
    you: { move: say('sealed-word') },
  });
  expect(ok(await players[1].move(id, 1, say('sealed-word')))).toEqual(receipt);
  expect(outcome(await players[1].move(id, 1, say('changed')))).toBe('409 turn-closed');
  expect(outcome(await players[1].post(`${path}/resign`))).toBe('409 match-stalled');
  expect(stalls(world)).toMatchObject([
    { matchId: id, turn: 1, frames: expect.stringContaining('faulty-rules.test.ts') },
  ]);

  await world.pass(HOUR);
  // At once, then after 5, 10, … 640 seconds, and then every 15 minutes.
  expect(stalls(world)).toHaveLength(11);
  expect(world.metrics.filter(({ name }) => name === 'StalledMatches')).toHaveLength(11);
  expect(JSON.stringify(world.logs)).not.toContain('sealed-word');
  expect((await world.anyone.view(other.id)).status).toBe('finished');

  world.restart(withWords());
  await world.pass(15 * MINUTE);
  expect(ok(await world.anyone.get(`${path}/turns/1`)).state.said).toEqual([['boom', 'sealed-word']]);
});

test('a set-up that throws stalls the match too, and a restart with a fix starts it at once', async () => {
  const setup = () => {
    throw new Oops();
  };
  const world = await createWorld(withWords({ ...words, setup }));
  const { id, players } = await world.match({ game: 'words' });
  expect(await players[0].view(id)).toMatchObject({ status: 'stalled', turn: 0, state: null });
  expect(outcome(await players[0].move(id, 1, say('a')))).toBe('409 match-stalled');

  world.restart(withWords());
  await retryStalledMatches(world.services);
  expect(await players[0].view(id)).toMatchObject({ status: 'active', turn: 1 });
});

test('a state too large to store stalls the match', async () => {
  const resolve = (state) => ({ state: { ...state, junk: randomBytes(400_000).toString('base64') }, events: [] });
  const world = await createWorld(withWords({ ...words, resolve }));
  const { id } = await world.match({ game: 'words' });
  await world.pass(MINUTE);
  expect((await world.anyone.view(id)).status).toBe('stalled');
  expect(world.logs).toContainEqual(expect.objectContaining({ errorClass: 'TurnTooLarge', matchId: id }));
});

test("a view that throws fails that match's requests alone, and its message is shown to nobody", async () => {
  const world = await createWorld(withWords());
  const { path, players } = await world.match({ game: 'words' });
  const sound = ok(await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2 }));
  const view = () => {
    throw new Oops('a hidden hand');
  };
  world.restart(withWords({ ...words, view }));

  const reply = await players[0].get(path);
  expect(outcome(reply)).toBe('500 internal-error');
  expect(stalls(world)).toMatchObject([{ requestId: reply.headers.get('request-id') }]);
  expect(reply.text + JSON.stringify(world.logs)).not.toContain('hidden hand');
  expect(ok(await players[0].get('/v1/me/matches')).items.map(({ id }) => id)).toEqual([sound.id]);
});

test('a match finishes and replays on its own rules when new ones are deployed', async () => {
  const shouting = (moves) => new Map([...moves].map(([seat, move]) => [seat, say(move.say.toUpperCase())]));
  const second = { ...words, rulesVersion: 2, resolve: (state, moves) => words.resolve(state, shouting(moves)) };
  const world = await createWorld({ games: [words] });
  const old = await world.match({ game: 'words', options: { turns: 1 } });
  world.restart({ games: [words, second] });
  const fresh = await world.match({ game: 'words', options: { turns: 1 } });
  await world.pass(MINUTE);

  expect(await world.anyone.view(old.id)).toMatchObject({ rulesVersion: 1, state: { said: [['nothing', 'nothing']] } });
  expect(await world.anyone.view(fresh.id)).toMatchObject({
    rulesVersion: 2,
    state: { said: [['NOTHING', 'NOTHING']] },
  });
  const replay = ok(await world.anyone.get(`${old.path}/replay`));
  expect(verifyReplay(replay, [words, second])).toMatchObject({ valid: true });
  const turns = replay.turns.map((turn) => ({ ...turn, rulesVersion: 2 }));
  expect(verifyReplay({ ...replay, rulesVersion: 2, turns }, [words, second])).toMatchObject({ valid: false, turn: 1 });
});

test("code that lacks a match's rules writes nothing, and the match goes on when they are back", async () => {
  const world = await createWorld({ games: [words] });
  const { id, path, players } = await world.match({ game: 'words', seats: 3 });
  world.restart({ games: [{ ...words, rulesVersion: 2 }] });
  const before = await world.dump();

  expect(outcome(await players[0].move(id, 1, say('a')))).toBe('503 unknown-version');
  expect(outcome(await players[0].post(`${path}/resign`))).toBe('503 unknown-version');
  await world.pass(10 * MINUTE);
  expect(await world.dump()).toEqual(before);
  expect(world.metrics).toContainEqual({ name: 'StalledMatches', value: 1 });

  world.restart({ games: [words] });
  await world.pass();
  expect(await world.anyone.view(id)).toMatchObject({ turn: 2, players: [{ missedTurns: 0 }, {}, {}] });
});

test('an item in a later format is neither read nor written', async () => {
  const world = await createWorld(withWords());
  const { id, path, players } = await world.match({ game: 'words', seats: 3 });
  const ballot = (await world.dump()).find(({ sk }) => sk === 'ballot');
  await world.store.put({ ...ballot, format: ballot.format + 1 }, []);
  const before = await world.dump();

  expect(outcome(await players[0].move(id, 1, say('a')))).toBe('503 unknown-version');
  expect(outcome(await players[0].get(path))).toBe('503 unknown-version');
  await world.pass(10 * MINUTE);
  expect(await world.dump()).toEqual(before);
});
