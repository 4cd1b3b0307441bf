import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { builtInGames, rankByScore } from '../../core/index.ts';
import werewolf from '../../examples/werewolf.ts';
import { checkRules } from '../../functions/features/operations/rules-check/check.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { itemIn } from '../../functions/store/sqlite/encoding.ts';
import { checkStoredTurns } from '../../tools/admin/commands.ts';
import { fixtureOf } from '../functions/hosts/local/data/support.ts';
import { say, words } from '../support/games.ts';
import { staffOf } from '../support/staff.ts';
import { createWorld, ok } from '../support/world.ts';

const fail = () => {
  throw new RangeError('The hidden card is the ace');
};

/** `words`, with another state after each turn that `isChanged` picks. */
const edited = (isChanged = () => true, game = words) => ({
  ...game,
  resolve(state, moves) {
    const after = game.resolve(state, moves);
    return isChanged(after.state.said.length) ? { ...after, state: { ...after.state, aceOfSpades: 'hidden' } } : after;
  },
});

const second = { ...words, rulesVersion: 2, upgrade: (state) => ({ ...state, era: 2 }) };

/** What the command finds, in a process of its own. */
function check(world, games, flags, settings) {
  return checkStoredTurns(staffOf(world, { games, ...settings }), { turns: 10, matches: 500, ...flags });
}

async function faults(...given) {
  const { json, failed } = await check(...given);
  expect(failed).toBe(json.faults.length > 0);
  return json.faults.map(({ kind, turn, rulesVersion }) => `${kind} in turn ${turn} of v${rulesVersion}`);
}

async function play({ id, players }, first, last = first, word = 'whispered') {
  for (let turn = first; turn <= last; turn++) for (const player of players) ok(await player.move(id, turn, say(word)));
}

async function played(turns, settings, games = [words]) {
  const world = await createWorld({ games });
  const match = await world.match({ game: 'words', options: { turns: 20 }, ...settings });
  await play(match, 1, turns);
  return { world, ...match, match };
}

describe('stored turns', () => {
  test('the same rules pass, with moves, default moves, bots, resignations and a draw, and nothing is written', async () => {
    const { world, id, path, players } = await played(1, { seats: 4, bots: 1 });
    ok(await players[0].move(id, 2, say('alone')));
    ok(await players[2].post(`${path}/resign`));
    await world.pass(MINUTE);
    const drawn = await world.match({ game: 'words' });
    for (const player of drawn.players) ok(await player.put(`${drawn.path}/votes/draw`));
    const before = await world.dump();
    expect((await check(world, [words])).json).toMatchObject({
      matches: 2,
      turns: 5,
      isComplete: true,
      faults: [],
      notes: [],
    });
    expect(await world.dump()).toEqual(before);
    expect(await faults(world, [{ ...words, defaultMove: () => say('pass') }])).toEqual(['differs in turn 2 of v1']);
    expect(await faults(world, [{ ...words, agreedDraw: false }])).toEqual(['differs in turn 1 of v1']);
  });

  test('an edit fails with the first match and turn that differ, and with no secret', async () => {
    const { world, id } = await played(4);
    const outcome = await check(world, [edited((turn) => turn >= 3)]);
    expect(outcome.failed).toBe(true);
    expect(outcome.text).toContain(`Match ${id}, turn 3, words v1: The turn now comes out differently, in "state".`);
    const thrown = await check(world, [{ ...words, resolve: fail }]);
    expect(thrown.text).toMatch(/turn 1, words v1: The rules now fail.*RangeError.*check-rules\.test\.ts/s);
    const illegal = await check(world, [{ ...words, whyIllegal: (_state, _seat, move) => `Not ${move.say}` }]);
    expect(illegal.text).toContain('turn 1, words v1: The rules now refuse a move that was played.');
    const { seed } = (await world.dump()).find((item) => item.seed);
    expect(JSON.stringify([outcome, thrown, illegal])).not.toMatch(new RegExp(`whispered|hidden|aceOf|${seed}`));
  });

  test.each([
    ['setup', { setup: (options, seats) => words.setup({ ...options, rota: true }, seats) }, 0],
    ['seats', { seats: { min: 3, max: 9 } }, 0],
    ['turnLength', { turnLength: () => 5 }, 0],
    ['secretTurn', { secretTurn: ({ said }) => said.length === 1, viewEvent: () => null }, 1],
    ['events', { resolve: (state, moves) => ({ ...words.resolve(state, moves), events: ['new'] }) }, 1],
    ['move schema', { schemas: { ...words.schemas, move: z.object({ say: z.string(), to: z.int().default(0) }) } }, 1],
    ['result', { result: (state) => words.result({ ...state, turns: 2 }) }, 2],
  ])('an edit to the %s is found', async (_, edit, turn) => {
    const { world } = await played(2);
    expect(await faults(world, [{ ...words, ...edit }])).toEqual([`differs in turn ${turn} of v1`]);
  });

  test('a better bot passes', async () => {
    const { world } = await played(3, { bots: 1 });
    expect(await faults(world, [{ ...words, bot: () => say('clever') }])).toEqual([]);
  });

  test('a fix of only what threw passes, and so do the rules that stalled', async () => {
    const buggy = {
      ...words,
      resolve: (state, moves) => (state.said.length === 1 ? fail() : words.resolve(state, moves)),
    };
    const { world, id, players } = await played(2, {}, [buggy]);
    expect((await players[0].view(id)).status).toBe('stalled');
    expect(await faults(world, [buggy])).toEqual([]);
    expect(await faults(world, [edited((turn) => turn === 2)])).toEqual([]);
  });

  test('a finished match is found for 30 days, and its difference has a path', async () => {
    const { world } = await played(2, { options: { turns: 2 } });
    await world.pass(29 * DAY);
    expect((await check(world, [edited()])).text).toContain('"state.aceOfSpades"');
    await world.pass(2 * DAY);
    expect(await faults(world, [edited()])).toEqual([]);
    expect(await faults(world, [edited()], { all: true })).toEqual(['differs in turn 1 of v1']);
  });
});

describe('how much is checked', () => {
  test('the latest turns, unless the operator asks for more', async () => {
    const { world } = await played(12);
    const games = [edited((turn) => turn === 2)];
    expect((await check(world, [words])).json.turns).toBe(11);
    expect(await faults(world, games)).toEqual([]);
    expect(await faults(world, games, { turns: 11 })).toEqual(['differs in turn 2 of v1']);
    expect(await faults(world, games, { all: true })).toEqual(['differs in turn 2 of v1']);
  });

  test('--since leaves out what was played or sealed before an edit', async () => {
    const { world, id, players } = await played(1, { turnSeconds: 86_400 });
    ok(await players[0].move(id, 2, say('whispered')));
    const games = [{ ...edited(), whyIllegal: (_state, _seat, move) => (move.say === 'whispered' ? 'No' : undefined) }];
    await world.pass(2 * HOUR);
    world.restart({ games });
    expect(await faults(world, games, { since: HOUR })).toEqual([]);
    ok(await players[1].move(id, 2, say('aloud')));
    expect(await faults(world, games, { since: HOUR })).toEqual([]);
    expect(await faults(world, [words], { since: HOUR })).toEqual(['differs in turn 2 of v1']);
  });

  test('a busy game does not crowd out a quiet one', async () => {
    const busy = { ...words, id: 'busy' };
    const { world } = await played(1, { turnSeconds: 86_400 }, [words, busy]);
    for (let count = 0; count < 4; count++) await world.match({ game: 'busy' });
    const { json, text } = await check(world, [edited(), busy], { matches: 2 });
    expect(json).toMatchObject({ matches: 2, isComplete: false, faults: [{ game: 'words' }] });
    expect(text).toContain('Raise --matches');
    expect(await faults(world, [busy], { matches: 1 })).toEqual(['missing in turn 2 of v1']);
  });

  test('heavy rules end it at its time limit', async () => {
    const { world } = await played(5);
    const resolve = (state, moves) => world.clock.jump(SECOND) ?? words.resolve(state, moves);
    const scope = { matches: 9, turns: 9, finishedWithin: DAY, since: () => 0, timeLimit: 2 * SECOND };
    const { services } = world.instance({ games: [{ ...words, resolve }] });
    expect(await checkRules(services, scope)).toMatchObject({ turns: 3, isComplete: false, faults: [] });
  });

  test('without the permission to scan, running matches are still checked', async () => {
    const { world } = await played(1);
    const denied = Object.assign(new Error('No'), { name: 'AccessDeniedException' });
    const intercept = (call, send) => (call.query?.from === 'everything' ? Promise.reject(denied) : send());
    const { text, json } = await check(world, [edited()], {}, { intercept });
    expect([text, json.faults.length]).toEqual([expect.stringContaining('dynamodb:Scan'), 1]);
  });
});

describe('open turns', () => {
  const strict = { ...words, whyIllegal: (_state, _seat, move) => (move.say === 'sealed' ? 'Not sealed' : undefined) };

  test('a sealed move that an edit makes illegal fails, without its seat', async () => {
    const { world, id, players } = await played(1);
    ok(await players[1].move(id, 2, say('sealed')));
    expect(await faults(world, [strict])).toEqual(['sealed-move in turn 2 of v1']);
    expect((await check(world, [strict])).text).not.toMatch(/seat|Not sealed/i);
  });

  test('in a stalled match it is only a note', async () => {
    const { world, match } = await played(0, {}, [{ ...words, resolve: fail }]);
    await play(match, 1, 1, 'sealed');
    expect((await check(world, [strict])).json).toMatchObject({ faults: [], notes: [{ kind: 'sealed-move' }] });
  });

  test('a view that now throws fails', async () => {
    const { world } = await played(1);
    const view = (state, seat) => (seat === 1 ? fail() : words.view(state));
    expect(await faults(world, [{ ...words, view }])).toEqual(['view in turn 2 of v1']);
  });
});

describe('what release 0.2 stored in a table', () => {
  const bySeat = { ...words, result: (state) => words.result(state) && rankByScore([...state.out.keys()], 'by-seat') };

  test.each([1, 2])('an agreed draw with the ranks of format %i passes, unless their order changes', async (format) => {
    const world = await createWorld();
    for (const { body, ...item } of fixtureOf('format-2/agreed-draw.json').items) {
      const turn = body && JSON.parse(gunzipSync(Buffer.from(body, 'base64')));
      if (format === 1 && turn?.format1Ranks) turn.result.ranks = turn.format1Ranks;
      await world.store.put({ ...item, body: turn && gzipSync(JSON.stringify(turn)) }, []);
    }
    expect((await check(world, [bySeat])).json).toMatchObject({ matches: 1, turns: 2, faults: [] });
    expect(await faults(world, [words])).toEqual(['differs in turn 1 of v1']);
  });

  test('a night of Werewolf passes', async () => {
    const { recordedAt, items } = fixtureOf('format-2/lobbies-and-rooms.json');
    const world = await createWorld({ start: recordedAt });
    for (const item of items.map(itemIn)) await world.store.put({ ...item, dueShard: item.dueAt && 0 }, []);
    expect((await check(world, [...builtInGames, werewolf])).json).toMatchObject({ matches: 1, faults: [], notes: [] });
  });
});

describe('versions', () => {
  test('a missing one fails for a running match, and is a note for a finished one', async () => {
    const { world, match } = await played(1, { options: { turns: 2 } });
    expect(await faults(world, [second])).toEqual(['missing in turn 2 of v1']);
    await play(match, 2);
    expect((await check(world, [second])).json).toMatchObject({ faults: [], notes: [{ kind: 'unchecked' }] });
  });

  test.each([
    ['throws', { upgrade: fail }],
    [
      'returns nothing',
      { upgrade: () => undefined, playing: () => [0, 1], toMove: () => [0, 1], result: () => null, view: () => 1 },
    ],
    ['leaves a state that cannot be shown', { view: fail }],
  ])('a pending upgrade that %s fails', async (_, edit) => {
    const { world } = await played(1);
    expect(await faults(world, [words, second])).toEqual([]);
    expect(await faults(world, [words, { ...second, ...edit }])).toEqual(['upgrade in turn 2 of v2']);
  });

  test('a match that will stay behind is named, and does not fail', async () => {
    const { world, id } = await played(1);
    await world.match({ game: 'words', seats: 3 });
    const { json, text } = await check(world, [words, { ...second, seats: { min: 3, max: 9 } }]);
    expect(json).toMatchObject({ faults: [], notes: [{ kind: 'behind', matchId: id }] });
    expect(text).toContain('It will stay on version 1, since version 2 refuses its seats or options.');
    expect((await check(world, [words, { ...second, upgrade: undefined }])).json.notes).toEqual([]);
  });

  test('each turn is played on the rules that resolved it, and so is its upgrade', async () => {
    const { world, match } = await played(1);
    const later = edited(() => true, second);
    world.restart({ games: [words, later] });
    await play(match, 2);
    expect(await faults(world, [later])).toEqual(['missing in turn 3 of v1']);
    await play(match, 3, 4);
    expect((await check(world, [words, later])).json).toMatchObject({ turns: 5, faults: [], notes: [] });
    expect((await check(world, [words, later, { ...later, rulesVersion: 3 }])).json.faults).toEqual([]);
    expect(await faults(world, [edited((turn) => turn === 2), later])).toEqual(['differs in turn 2 of v1']);
    expect(await faults(world, [words, second])).toEqual(['differs in turn 3 of v2']);
    for (const upgrade of [(state) => state, undefined]) {
      expect(await faults(world, [words, { ...later, upgrade }])).toEqual(['differs in turn 2 of v2']);
    }
    expect(await faults(world, [words])).toEqual(['missing in turn 5 of v2']);
    expect((await check(world, [later])).json).toMatchObject({ turns: 2, faults: [], notes: [{ kind: 'unchecked' }] });
  });

  test('an amendment is applied again', async () => {
    const amending = (key) => ({
      ...words,
      schemas: { ...words.schemas, amendment: z.object({ gift: z.int() }) },
      amend: (state, { gift }, dice) => ({ state: { ...state, [key]: gift + dice.roll(1000) }, events: [] }),
    });
    const world = await createWorld({ games: [amending('gift')] });
    const [master, ...players] = [await world.player(), await world.player(), await world.player()];
    const { id, inviteCode } = ok(await master.post('/v1/matches', { game: 'words', seats: 2, gameMaster: true }));
    for (const player of players) ok(await player.post(`/v1/matches/${id}/join`, { inviteCode }));
    ok(await master.post(`/v1/matches/${id}/rulings`, { type: 'amend', amendment: { gift: 3 } }));
    await play({ id, players }, 1, 2);
    expect(await faults(world, [amending('gift')])).toEqual([]);
    expect(await faults(world, [amending('other')])).toEqual(['differs in turn 1 of v1']);
    expect(await faults(world, [words])).toEqual(['differs in turn 1 of v1']);
  });
});
