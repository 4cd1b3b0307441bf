import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { allSay, diaries, mastered } from '../../../support/campaigns.ts';
import { say, words } from '../../../support/games.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ games: [diaries] });
});

const amendment = (word, seat = 0) => ({ amendment: { seat, word } });
const logOf = async (reader, path) => ok(await reader.get(`${path}/rulings`)).items;
const outcomesIn = async (path) => (await logOf(world.anyone, path)).map((ruling) => ruling.outcome);

test('an amendment is applied after the moves, shows only its note and events until the end, and replays', async () => {
  const { id, path, master, players, rule } = await mastered(world, { options: { turns: 2 } });
  const [ada, ...others] = players;
  ok(await ada.move(id, 1, say('sealed')));
  expect(ok(await rule('amend', { ...amendment('hidden'), note: 'A correction' }))).toMatchObject({
    outcome: 'pending',
    ...amendment('hidden'),
  });
  ok(await rule('amend', amendment('other', 1)));
  expect((await ada.view(id)).state.diary).toEqual([]);
  await allSay(id, others);

  const view = await ada.view(id);
  expect(view).toMatchObject({ state: { diary: ['hidden'] }, lastTurn: { moves: [{ move: say('sealed') }, {}, {}] } });
  expect(view.lastTurn.events).toMatchObject([{ seat: 0 }, { seat: 1 }]);
  expect(await logOf(others[1], path)).toMatchObject([{ note: 'A correction', turn: 1, outcome: 'applied' }, {}]);
  const seen = await Promise.all(['', '/rulings', '/turns'].map((route) => others[1].get(path + route)));
  expect(textOf([seen.map(ok), world.logs])).not.toContain('hidden');
  expect(await logOf(master, path)).toMatchObject([amendment('hidden'), {}]);

  await allSay(id, players);
  expect(await logOf(world.anyone, path)).toMatchObject([amendment('hidden'), {}]);
  const replay = ok(await ada.get(`${path}/replay`));
  expect(replay).toMatchObject({
    formatVersion: 3,
    turns: [{}, { amendments: [{ word: 'hidden' }, { word: 'other' }] }, {}],
  });
  expect(verifyReplay(replay, [diaries])).toMatchObject({ valid: true });
});

test('one on which the rules fail is left out, and the match goes on with the others', async () => {
  const { id, path, players, rule } = await mastered(world);
  for (const seat of [1, 50, 2]) ok(await rule('amend', amendment('secret', seat)));
  await allSay(id, players);
  expect(await players[2].view(id)).toMatchObject({ status: 'active', turn: 2, state: { diary: ['secret'] } });
  expect(await outcomesIn(path)).toEqual(['applied', 'left-out', 'applied']);
  expect(world.logs.filter(({ level }) => level === 'error')).toMatchObject([{ matchId: id, turn: 1 }]);
});

test('one that waits in a stalled turn is applied after the fix', async () => {
  const resolve = () => {
    throw new Error('A bug');
  };
  world.restart({ games: [{ ...diaries, resolve }] });
  const { id, path, players, rule } = await mastered(world);
  ok(await rule('amend', amendment('kept')));
  await allSay(id, players);
  expect(await outcomesIn(path)).toEqual(['pending']);
  world.restart({ games: [diaries] });
  await world.pass(10_000);
  expect((await players[0].view(id)).state.diary).toEqual(['kept']);
});

test.each([
  ['the moves', ({ id, players }) => allSay(id, players)],
  ['a resignation', ({ path, players }) => players[0].post(`${path}/resign`)],
  ['an abort', ({ rule }) => rule('abort')],
])('one is left out if %s end the match first', async (_, end) => {
  const match = await mastered(world, { seats: 2, options: { turns: 1 } });
  ok(await match.rule('amend', amendment('late')));
  await end(match);
  expect((await outcomesIn(match.path))[0]).toBe('left-out');
});

test('a malformed or large amendment is refused, as is one too many', async () => {
  const { id, players, rule } = await mastered(world);
  for (const [fields, path] of [
    [{}, 'amendment'],
    [{ amendment: { seat: 0 } }, 'amendment.word'],
    [{ amendment: { seat: 0, word: '', more: 1 } }, 'amendment.more'],
    [amendment('x'.repeat(2048)), 'amendment'],
  ]) {
    expect((await rule('amend', fields)).body.errors).toMatchObject([{ path }]);
  }
  for (let made = 0; made < 5; made++) ok(await rule('amend', amendment('a')));
  expect(outcome(await rule('amend', amendment('a')))).toBe('409 ruling-limit');
  await allSay(id, players);
  ok(await rule('amend', amendment('a')));
});

test('a rated match takes none, nor does a game without `amend`', async () => {
  expect(outcome(await (await mastered(world, { rated: true })).rule('amend', amendment('a')))).toBe(
    '409 no-amendments',
  );
  world.restart({ games: [words] });
  expect(outcome(await (await mastered(world)).rule('amend', amendment('a')))).toBe('409 no-amendments');
});
