import { expect, test } from 'vitest';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

/** Each seat sees only its own words. */
const reporting = {
  ...words,
  view: ({ said }, viewer) => ({ own: said.map((turn) => turn[viewer] ?? '-') }),
  report: ({ own }, _events, seat, nameOf) => `${seat}: ${own.join(' ')}\n${[0, 1, 2].map(nameOf).join(', ')}`,
};

async function afterATurn(settings, game = reporting) {
  const world = await createWorld(withWords(game));
  const match = await world.match({ game: 'words', seats: 3, bots: 1, ...settings });
  const { id, path, players } = match;
  for (const [index, player] of players.entries()) ok(await player.patch('/v1/me', { name: ['Ada', 'Bo'][index] }));
  for (const [index, player] of players.entries()) ok(await player.move(id, 1, say(`word${index}`)));
  const read = async (reader, turn = 1, query = '') =>
    ok(await reader.get(`${path}/turns/${turn}/report${query}`)).text;
  return { world, read, ...match };
}

test("a report tells each reader what they saw, with the players' names", async () => {
  const { world, players, read } = await afterATurn();
  expect(await read(players[1])).toBe('1: word1\nAda, Bo, Bot 1');
  expect(await read(players[1], 0)).toBe('1: \nAda, Bo, Bot 1');
  expect(await read(world.anyone)).toBe('null: -\nAda, Bo, Bot 1');
  expect(ok(await world.anyone.get('/v1/games/words')).hasReport).toBe(true);
});

test("an anonymous match's report names only its reader, until the end", async () => {
  const { world, players, read } = await afterATurn({ anonymous: true });
  expect(await read(players[0])).toMatch(/\n(Ada, Player 2|Player 1, Ada), Bot 1$/);
  expect(await read(world.anyone)).toBe('null: -\nPlayer 1, Player 2, Bot 1');
  await world.pass(5 * MINUTE);
  expect(await read(world.anyone)).toMatch(/\n(Ada, Bo|Bo, Ada), Bot 1$/);
});

test('a report calls a deleted account by its seat', async () => {
  const { world, players, read } = await afterATurn();
  ok(await players[1].delete('/v1/me'));
  await world.pass(MINUTE);
  expect(await read(world.anyone)).toBe('null: -\nAda, Player 2, Bot 1');
});

test("a substitute gets the seat's reports, and its former holder a spectator's", async () => {
  const { world, path, players, read } = await afterATurn();
  const cy = await world.player('Cy');
  ok(await players[1].put(`${path}/vacancy`));
  ok(await cy.post(`${path}/join`));
  expect([await read(cy), await read(players[1])]).toEqual(['1: word1\nAda, Cy, Bot 1', 'null: -\nAda, Cy, Bot 1']);
});

test('a report needs a resolved turn, and a private one needs the invite code', async () => {
  const { world, path, players, inviteCode, read } = await afterATurn({ visibility: 'private' });
  expect(outcome(await players[0].get(`${path}/turns/2/report`))).toBe('404 turn-not-found');
  expect(outcome(await world.anyone.get(`${path}/turns/1/report`))).toBe('403 invite-required');
  expect(await read(world.anyone, 1, `?inviteCode=${inviteCode}`)).toContain('Ada');
});

test.each([
  ['is missing', undefined],
  ['throws', (view) => view.no.such],
  ['is no text', () => ['line']],
])('a report that %s is null', async (_, report) => {
  const { world, players, read } = await afterATurn({}, { ...reporting, report });
  expect(await read(players[0])).toBeNull();
  expect(ok(await world.anyone.get('/v1/games/words')).hasReport).toBe(report !== undefined);
});
