import { ok } from '../../support/world.ts';
import { startApp } from './app.ts';
import { PHONE } from './browser.ts';
import { press, returnTo } from './page.ts';

export const DEFEND = { type: 'defend' };

/**
 * A match of slow turns, with no page open yet. With `gameMaster`, Mira runs it. `open(player)` opens it on a phone,
 * by its invitation link, in a tab that follows each change.
 */
export async function startCampaign({ names = ['Ada', 'Grace', 'Joan'], ...settings } = {}, config = {}) {
  const app = await startApp(config);
  const players = [];
  for (const name of names) players.push(await app.world.player(name));
  const master = settings.gameMaster && (await app.world.player('Mira'));
  const request = { game: 'battle-royale', seats: names.length, turnSeconds: 86_400, ...settings };
  const { id, inviteCode, joinUrl } = ok(await (master || players[0]).post('/v1/matches', request));
  const path = `/v1/matches/${id}`;
  for (const player of players) ok(await player.post(`${path}/join`, { inviteCode }));
  return {
    ...app,
    id,
    path,
    players,
    master,
    joinUrl,
    open: (as, options) => app.visit(joinUrl, { as, viewport: PHONE, ...options }).then(returnTo),
    offer: async (seat) => ok(await players[seat].put(`${path}/vacancy`)),
    rule: async (ruling) => ok(await master.post(`${path}/rulings`, ruling)),
    /** A new player takes a vacant seat through the API. */
    async substitute(name, seat) {
      const player = await app.world.player(name);
      ok(await player.post(`${path}/join`, { inviteCode, seat }));
      return player;
    },
    async playTurn(move = DEFEND, movers = players) {
      const { turn } = await movers[0].view(id);
      for (const player of movers) ok(await player.move(id, turn, move));
    },
  };
}

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

export async function takeSeat(page) {
  await press(page, 'Take a seat');
  await press(page, 'Take this seat');
}

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Continue');
}
