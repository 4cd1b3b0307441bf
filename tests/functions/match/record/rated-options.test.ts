import { expect, test } from 'vitest';
import { catalogueOf } from '../../../../core/engine/catalogue.ts';
import { withWords, words } from '../../../support/games.ts';
import { playThrough } from '../../../support/records.ts';
import { createWorld, ok } from '../../../support/world.ts';

const listing = (ratedOptions, rulesVersion = 1) => ({ ...words, ratedOptions, rulesVersion });

test.each([
  [undefined, [4]],
  [
    [{}, { turns: 2 }],
    [2, 4],
  ],
  [[{ turns: 2, rota: false }], [2]],
  [[], []],
])('with ratedOptions %j, a rated match or quick match may have turns %j', async (ratedOptions, allowed) => {
  const world = await createWorld(withWords(listing(ratedOptions)));
  const ada = await world.player();
  for (const path of ['/v1/matches', '/v1/quick-match']) {
    for (const turns of [2, 3, 4]) {
      const { body } = await ada.post(path, { game: 'words', seats: 2, rated: true, options: { turns } });
      expect(body).toMatchObject(allowed.includes(turns) ? { rated: true } : { errors: [{ path: 'rated' }] });
    }
  }
  const shown = ok(await ada.get('/v1/games/words')).ratedOptions;
  expect(shown.toSorted((a, b) => a.turns - b.turns)).toEqual(allowed.map((turns) => ({ turns, rota: false })));
});

test.each([
  [[{}, { turns: 2 }], { rated: true, options: { turns: 2 } }],
  [[{ turns: 3 }], { rated: true, options: { turns: 3 } }],
  [[], { rated: false, options: { turns: 2 } }],
])(
  'a match with listed options is rated, and under a version that lists %j its rematch has %j',
  async (later, expected) => {
    const first = listing([{}, { turns: 2 }]);
    const world = await createWorld(withWords(first));
    const players = [await world.player(), await world.player()];
    const { path } = await playThrough(players, { rated: true, options: { turns: 2 } });
    await world.pass();
    expect(ok(await world.anyone.get(`/v1/players/${players[0].id}`)).ratings.words.rating).toBe(1138);
    world.restart({ games: [first, listing(later, 2)] });
    expect(ok(await players[0].post(`${path}/rematch`))).toMatchObject(expected);
  },
);

test.each([
  [{ turns: 2 }, /needs ratedOptions to be a list/],
  [[{}, { turns: 0 }], /ratedOptions\.1\.turns/],
  [[{ truns: 2 }], /ratedOptions\.0\.truns/],
])('ratedOptions %j is refused when the game is loaded', (ratedOptions, message) => {
  expect(() => catalogueOf([listing(ratedOptions)])).toThrow(message);
});
