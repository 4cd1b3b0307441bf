import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { allSay, mastered } from '../../../support/campaigns.ts';
import { another } from '../../../support/faults.ts';
import { say, words } from '../../../support/games.ts';
import { chatOf } from '../../../support/hosted-games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

// Each version's hooks throw on the other's state, moves and events.

const first = {
  ...words,
  schemas: { ...words.schemas, amendment: z.string() },
  resolve: (state, moves) => ({ ...words.resolve(state, moves), events: [{ old: 'spoken' }] }),
  amend: (state, word) => ({ state: { ...state, said: state.said.with(-1, [word]) }, events: [] }),
  viewMove: (move, _mover, _viewer, state) => say(move.say.slice(0, state.said.length + 9)),
  describeTurn: ({ view, events }) => events.map(({ old }) => `${old.toUpperCase()} ${view.said.length}`),
};

const inner =
  (name) =>
  (state, ...rest) =>
    words[name](state.inner, ...rest);
const second = {
  ...words,
  rulesVersion: 2,
  schemas: {
    ...words.schemas,
    options: words.schemas.options.extend({ volume: z.int().default(11) }),
    move: z.object({ shout: z.string() }),
  },
  upgrade: (state) => ({ inner: state }),
  setup: (...given) => ({ state: { inner: words.setup(...given).state }, events: [] }),
  ...Object.fromEntries(['playing', 'toMove', 'result'].map((name) => [name, inner(name)])),
  whyIllegal: () => undefined,
  legalMoves: () => [{ shout: 'YES' }],
  defaultMove: () => ({ shout: '' }),
  remove: (state, seats) => ({ state: { inner: inner('remove')(state, seats).state }, events: [] }),
  resolve(state, moves) {
    const said = new Map([...moves].map(([seat, { shout }]) => [seat, say(shout)]));
    return { state: { inner: inner('resolve')(state, said).state }, events: [{ loud: 'shouted' }] };
  },
  view: (state) => ({ heard: state.inner.said.length }),
  describeTurn: ({ before, events }) => events.map(({ loud }) => `${loud.toUpperCase()} ${before.heard.toFixed()}`),
  bot: ({ options }) => ({ shout: `AT ${options.volume}` }),
};

let world;
beforeEach(async () => {
  world = await createWorld({ games: [first] });
});

const deploy = (...later) => world.restart({ games: [first, ...later] });

test('the open turn resolves on its own rules, the next is on the new ones, and the replay verifies across them', async () => {
  const { id, path, players, rule } = await mastered(world, { seats: 3, bots: 1, options: { turns: 3 } });
  const [ada, bo] = players;
  await allSay(id, players);
  ok(await ada.move(id, 2, say('sealed')));
  ok(await rule('amend', { amendment: 'amended' }));
  deploy(second);
  expect((await ada.view(id)).rulesVersion).toBe(1);
  expect(outcome(await bo.move(id, 2, { shout: 'SOON' }))).toBe('422 illegal-move');
  ok(await bo.move(id, 2, say('last')));

  for (const instance of [world, another(world)]) {
    expect(ok(await ada.get(path, { app: instance.app }))).toMatchObject({
      rulesVersion: 2,
      options: { turns: 3, volume: 11 },
      state: { heard: 2 },
      lastTurn: { rulesVersion: 1, upgradedTo: 2, moves: [{ move: say('sealed') }, { move: say('last') }, {}] },
    });
  }
  expect(outcome(await bo.move(id, 2, say('last'))), 'a retry of the old move').toBe('200');
  expect(outcome(await bo.move(id, 3, say('stale')))).toBe('422 illegal-move');
  expect(outcome(await rule('amend', { amendment: 'again' }))).toBe('409 no-amendments');
  expect(ok(await ada.get(`${path}/legal-moves`)).items).toEqual([{ shout: 'YES' }]);
  for (const player of players) ok(await player.move(id, 3, { shout: 'NOW' }));

  const story = ok(await ada.get(`${path}/story`)).items.map(({ sentences }) => sentences[0]?.[0].text);
  expect(story).toEqual([undefined, 'SPOKEN 1', 'SPOKEN 2', 'SHOUTED 2']);
  const replay = ok(await ada.get(`${path}/replay`));
  expect(replay).toMatchObject({ formatVersion: 3, rulesVersion: 1 });
  expect(replay.options).toEqual({ turns: 3, rota: false });
  expect(replay.turns.map(({ rulesVersion, upgradedTo }) => [rulesVersion, upgradedTo])).toEqual([
    [1, undefined],
    [1, undefined],
    [1, 2],
    [2, undefined],
  ]);
  expect(replay.turns[3].moves[2].move).toEqual({ shout: 'AT 11' });
  expect(verifyReplay(replay, [first, second])).toMatchObject({ valid: true });
  expect(ok(await ada.post(`${path}/rematch`))).toMatchObject({
    rulesVersion: 2,
    gameMasterId: null,
    you: { seat: 0 },
  });
});

test.each([
  ['has no upgrade', [{ ...second, upgrade: undefined }], 1],
  ['is not the next one', [{ ...second, rulesVersion: 3 }], 1],
  ['needs more seats', [{ ...second, seats: { min: 3, max: 9 } }], 1],
  ['refuses its options', [{ ...second, whyUnplayable: ({ turns }) => (turns < 9 ? 'Too short' : undefined) }], 1],
  ['has a successor with an upgrade', [second, { ...second, rulesVersion: 3, upgrade: (state) => state }], 3],
  ['has a successor with none', [second, { ...second, rulesVersion: 3, upgrade: undefined }], 2],
])('if the later version %s, a match goes on at version $2', async (_, later, rulesVersion) => {
  const { id, players } = await world.match({ game: 'words' });
  deploy(...later);
  await allSay(id, players);
  expect(await players[0].view(id)).toMatchObject({ status: 'active', turn: 2, rulesVersion });
});

test('a turn that ends the match is not upgraded, and a lobby is after its set-up', async () => {
  const ending = await world.match({ game: 'words', options: { turns: 1 } });
  const { id } = ok(await ending.players[0].post('/v1/matches', { game: 'words', seats: 2 }));
  deploy(second);
  await allSay(ending.id, ending.players);
  expect(ok(await world.anyone.get(`${ending.path}/replay`)).formatVersion).toBe(2);
  expect(ok(await ending.players[1].post(`/v1/matches/${id}/join`))).toMatchObject({ turn: 1, rulesVersion: 2 });
});

test.each([
  ['throws', (state) => state.nothing.here],
  ['returns nothing', () => {}],
  ['is async', async () => Promise.reject(new Error('Late'))],
])('an upgrade that %s stalls the match, which keeps its moves and resumes after a fix', async (_, upgrade) => {
  const { id, players } = await world.match({ game: 'words' });
  deploy({ ...second, upgrade });
  await allSay(id, players, 'kept');
  expect(await players[0].view(id)).toMatchObject({ status: 'stalled', rulesVersion: 1 });
  deploy(second);
  await world.pass(10_000);
  expect(await players[0].view(id)).toMatchObject({
    rulesVersion: 2,
    lastTurn: { moves: Array(2).fill({ move: say('kept') }) },
  });
});

test('an instance that lacks the new version writes nothing to an upgraded match, though it had the match cached', async () => {
  const { id, path, players } = await world.match({ game: 'words' });
  const old = another(world);
  ok(await players[0].move(id, 1, say('yes'), {}, old));
  deploy(second);
  await allSay(id, players);
  const stored = await world.dump();
  const replies = [
    await players[0].move(id, 2, say('yes'), {}, old),
    await players[0].get(path, old),
    await players[0].post(`${path}/resign`, {}, old),
  ];
  expect(replies.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(await world.dump()).toEqual(stored);
});

test('once a turn has resolved on the new version, only history needs the old one', async () => {
  const { id, path, players } = await world.match({ game: 'words' });
  deploy(second);
  await allSay(id, players);
  for (const player of players) ok(await player.move(id, 2, { shout: 'ON' }));
  world.restart({ games: [second] });
  expect(await players[0].view(id)).toMatchObject({ turn: 3, lastTurn: { turn: 2 } });
  expect((await players[0].get(`${path}/turns/0`)).status).toBe(503);
});

test("the new version's rooms, secret turns and turn length apply from its first turn", async () => {
  const { id, path, players } = await world.match({ game: 'words' });
  const talk = () => ({ rooms: { den: { read: [0], write: [0] } }, whispers: [] });
  deploy({ ...second, talk, secretTurn: () => true, viewEvent: (event) => event, turnLength: () => 5 });
  await allSay(id, players);
  const view = await players[0].view(id);
  expect(view).toMatchObject({ secretTurn: true, you: { mayWhisper: false } });
  expect(Date.parse(view.deadline) - world.clock.now()).toBeCloseTo(5000, -2);
  ok(await players[0].post(`${path}/chat`, { text: 'Alone', room: 'den' }));
  expect(await chatOf(players[1], path)).toEqual([]);
});
