import { beforeEach, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS, holdAt } from '../../support/faults.ts';
import { textOf } from '../../support/store.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

let world;
let ada;
let bo;
beforeEach(async () => {
  world = await createWorld();
  [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
});

const take = (player, handle, extra) => player.patch('/v1/me', { handle }, extra);
const find = (handle) => world.anyone.get(`/v1/players?handle=${encodeURIComponent(handle)}`);
const holderOf = async (handle) => (await find(handle)).body.id;

test('a handle is optional, is shown as it was written, and finds its player', async () => {
  expect(ok(await ada.get('/v1/me')).handle).toBeNull();
  expect(ok(await take(ada, 'Ada_Lovelace')).handle).toBe('Ada_Lovelace');
  expect(ok(await find('ada_lovelace'))).toEqual(ok(await bo.get(`/v1/players/${ada.id}`)));
  expect(ok(await take(ada, 'ada_lovelace')).handle).toBe('ada_lovelace');
  expect([await find('ada_love'), await world.anyone.get('/v1/players')].map(outcome)).toEqual([
    '404 player-not-found',
    '422 invalid-request',
  ]);
});

test.each([' Wilmos ', '@Wilmos', '\u00a0@Wilmos\u200b\n', 'Ｗｉｌｍｏｓ'])(
  '%j is the handle Wilmos',
  async (typed) => {
    expect(ok(await take(ada, typed)).handle).toBe('Wilmos');
    expect(await holderOf(typed)).toBe(ada.id);
  },
);

test.each(['WILMOS', 'Wilm0s', 'W1Imos', 'Wllmos', 'VVilmos', 'Wilrnos', 'Wilmo5', '_Wil__mos'])(
  '%s looks like Wilmos, so it is taken, and nothing else in the request is changed',
  async (handle) => {
    ok(await take(ada, 'Wilmos'));
    expect(outcome(await bo.patch('/v1/me', { handle, name: 'Impostor' }))).toBe('409 handle-taken');
    expect(ok(await bo.get('/v1/me'))).toMatchObject({ name: 'Bo', handle: null });
    expect(await holderOf(handle)).toBe(ada.id);
  },
);

test.each([
  ['Wіlmos', /letters A to Z/],
  ['Zoë', /letters A to Z/],
  ['two words', /letters A to Z/],
  ['a\u200bbc', /letters A to Z/],
  ['a__b', /at least 3/],
  ['a'.repeat(21), /at most 20/],
])('%j is refused with the reason', async (handle, message) => {
  expect((await take(ada, handle)).body.errors).toMatchObject([
    { path: 'handle', message: expect.stringMatching(message) },
  ]);
});

test.each(['other', null, ' '])(
  'a handle that is changed to %j is free at once, and is no longer stored',
  async (next) => {
    ok(await take(ada, 'first'));
    ok(await take(ada, next));
    expect((await world.dump()).filter(({ sk }) => sk === 'handle')).toHaveLength(next === 'other' ? 1 : 0);
    ok(await take(bo, 'first'));
    expect(await holderOf('first')).toBe(bo.id);
  },
);

test('of those who ask at once in different processes, one gets the handle', async () => {
  const racers = await Promise.all(Array.from({ length: 8 }, () => world.player()));
  const replies = await Promise.all(racers.map((racer) => take(racer, 'prize', another(world))));
  const winners = racers.filter((_, index) => replies[index].status === 200);
  expect(winners.map(({ id }) => id)).toEqual([await holderOf('prize')]);
});

test('a slow request cannot give back a handle that its player has since let go', async () => {
  const gate = holdAt(({ operation, key }) => operation === 'update' && key.sk === 'profile');
  const slow = take(ada, 'prize', another(world, gate.intercept));
  await gate.reached;
  for (const [player, handle] of [
    [ada, 'prize'],
    [ada, 'other'],
    [bo, 'prize'],
  ])
    ok(await take(player, handle));
  gate.release();
  expect([outcome(await slow), ok(await ada.get('/v1/me')).handle]).toEqual(['409 handle-taken', 'other']);
});

test.each(FAULTS)(
  'after a %s any write, a player has one handle, the other is free, and deletion leaves none',
  async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const [cy, di] = [await world.player(), await world.player()];
      ok(await take(cy, 'before'));
      await take(cy, 'after', another(world, intercept));
      await world.pass(MINUTE);
      const { handle } = ok(await cy.get('/v1/me'));
      expect(await holderOf(handle)).toBe(cy.id);
      ok(await take(di, handle === 'after' ? 'before' : 'after'));
      for (const player of [cy, di]) ok(await player.delete('/v1/me'));
      await world.pass(2 * DAY);
      expect(textOf(await world.dump())).not.toContain('handle#');
    });
    expect(writes).toBe(4);
  },
);
