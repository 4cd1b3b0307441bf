import { ok } from '../../support/world.ts';
import { startApp } from './app.ts';
import { PHONE } from './browser.ts';

/** Opens a match of Pledge, whose moves are entered in the generic form, on Ada's phone. Bo only uses the API. */
export async function openForm() {
  const { world, visit } = await startApp({ games: 'tests/web/support/pledge.ts' });
  const players = [await world.player('Ada'), await world.player('Bo')];
  async function start() {
    const { id } = ok(await players[0].post('/v1/matches', { game: 'pledge', seats: 2 }));
    ok(await players[1].post(`/v1/matches/${id}/join`));
    return id;
  }
  const id = await start();
  const page = await visit(`/#/matches/${id}`, { as: players[0], viewport: PHONE });
  return { world, id, page, players, start, you: async () => (await players[0].view(id)).you };
}
