import { expect, test } from 'vitest';
import { another } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { playThrough, seated } from '../../../support/records.ts';
import { createWorld, ok } from '../../../support/world.ts';

// One player finishes 5,000 matches through the API. The few that each filter should find are the oldest, so a filter
// that walked the whole list would read them all.
test('with 5,000 matches, a filter reads little more than the matches that it shows', async () => {
  const world = await createWorld(withWords());
  const [ada, bo, cy] = [await world.player(), await world.player(), await world.player()];
  const [running, rival] = [await seated([ada, bo], { turnSeconds: 86_400 }), await playThrough([ada, cy])];
  const dice = await seated([ada, bo], { game: 'dice-combat' });
  ok(await bo.post(`${dice.path}/resign`));
  const cancelled = await seated([ada], { seats: 2 });
  ok(await ada.post(`${cancelled.path}/cancel`));
  for (let count = 4; count < 5000; count++) {
    ok(await bo.post(`${(await seated([ada, bo])).path}/resign`));
    await world.deliver();
  }

  async function cold(request) {
    let read = 0;
    async function count({ operation }, send) {
      const result = await send();
      read += operation === 'query' ? result.scanned : Number(operation === 'get');
      return result;
    }
    const body = ok(await request(another(world, count)));
    return { read, body };
  }
  const list = (query) => cold((extra) => ada.get(`/v1/me/matches?summary=true&${query}`, extra));
  for (const [query, { id }] of [
    ['status=active', running],
    ['awaiting=true', running],
    ['status=cancelled', cancelled],
    ['game=dice-combat', dice],
    [`opponent=${cy.id}`, rival],
    [`opponent=${cy.id}&game=words&status=finished`, rival],
  ]) {
    const { read, body } = await list(query);
    expect(body).toMatchObject({ items: [{ id }], nextCursor: null });
    expect(read, query).toBeLessThanOrEqual(20);
  }
  const page = await list(`status=finished&opponent=${bo.id}`);
  expect(page.body.items).toHaveLength(50);
  expect(page.read).toBeLessThanOrEqual(300);
  const rare = await list(`opponent=${bo.id}&game=dice-combat`);
  expect(rare.body).toMatchObject({ items: [{ id: dice.id }], nextCursor: null });
  expect(rare.read).toBeLessThanOrEqual(70);

  world.restart({ ...withWords(), config: { limits: true } });
  const created = await cold((extra) => ada.post('/v1/matches', { game: 'words', seats: 2 }, extra));
  expect(created.read).toBeLessThanOrEqual(20);
}, 600_000);
