import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../functions/platform/clock.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { say } from '../../support/games.ts';
import { ok } from '../../support/world.ts';
import { exported, newPlace, quietly, textIn, watched, worldAt } from './support.ts';

// The source goes on serving while it is exported. Each test acts between two chosen reads of the export.

const LARGE = 'a long speech '.repeat(300);

async function running(settings) {
  const from = await newPlace('table');
  const source = await worldAt(from);
  const match = await source.match({ game: 'words', turnSeconds: 3600, ...settings });

  /** Exports with no right to write, and runs `act` before the first call that `isChosen`. */
  async function moveWhile(isChosen, act) {
    let hasActed = false;
    const readOnly = await watched(from, async (action, input) => {
      if (!hasActed && isChosen(action, JSON.stringify(input))) {
        hasActed = true;
        await act();
      }
      return ['GetItem', 'Query', 'Scan'].includes(action);
    });
    const [file, to] = [await exported(readOnly, source.clock), await newPlace('folder')];
    expect(hasActed).toBe(true);
    await importStore(to, file, {}, quietly(source.clock));
    return { file, target: await worldAt(to, { now: source.clock.now() + 5 * HOUR }) };
  }
  return { source, moveWhile, ...match };
}

const readsMatch = (id) => (action, input) => action === 'Query' && input.includes(`match#${id}`);

test('a turn that resolves after its ballot was read is left out, so moves at the target count', async () => {
  const { id, players, moveWhile } = await running();
  ok(await players[0].move(id, 1, say('before')));
  const { target } = await moveWhile(readsMatch(id), async () => ok(await players[1].move(id, 1, say('lost'))));

  ok(await target.caller(players[1].token).move(id, 1, say('again')));
  expect(await target.anyone.view(id)).toMatchObject({ turn: 2, state: { said: [['before', 'again']] } });
});

test('if a large move is deleted after its ballot was read, the match is read again', async () => {
  const { id, players, source, moveWhile } = await running({ missedTurnLimit: null, options: { turns: 20 } });
  ok(await players[0].move(id, 1, say(LARGE)));
  const { target } = await moveWhile(
    (action, input) => action === 'GetItem' && input.includes('move#'),
    () => source.pass(3 * HOUR + MINUTE),
  );
  const { turn, state } = await target.anyone.view(id);
  expect([turn, state.said[0]]).toEqual([4, [LARGE, 'nothing']]);
});

test('a turn that opens during a long export loses no time', async () => {
  const { id, players, source, moveWhile } = await running();
  const { target } = await moveWhile(
    (action) => action === 'Scan',
    async () => {
      await source.pass(30 * MINUTE);
      for (const player of players) ok(await player.move(id, 1, say('yes')));
    },
  );
  const { turn, deadline } = await target.anyone.view(id);
  expect(turn).toBe(2);
  expect(Date.parse(deadline) - target.clock.now()).toBeCloseTo(HOUR, -2);
});

test('a player who joins after their own items were read has the match in their list', async () => {
  const { players, moveWhile } = await running();
  const lobby = ok(await players[0].post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 3600 }));
  const { target } = await moveWhile(
    (action, input) => action === 'GetItem' && input.includes(`match#${lobby.id}`),
    async () => ok(await players[1].post(`/v1/matches/${lobby.id}/join`)),
  );
  const { items } = ok(await target.caller(players[1].token).get('/v1/me/matches'));
  expect(items).toContainEqual(expect.objectContaining({ id: lobby.id, status: 'active' }));
});

test('an account that is deleted after it was read stays deleted, and its words are not in the file', async () => {
  const { path, players, source, moveWhile } = await running();
  ok(await players[1].post(`${path}/chat`, { text: 'vanishing words' }));
  const { target, file } = await moveWhile(
    (action, input) => action === 'Query' && input.includes('"scrub#"'),
    async () => {
      ok(await players[1].delete('/v1/me'));
      await source.pass();
    },
  );
  expect(textIn(file)).not.toMatch(/vanishing words|Player 1/);
  expect((await target.caller(players[1].token).get('/v1/me')).status).toBe(401);
});
