import { ok } from '../../support/world.ts';
import { startApp } from './app.ts';
import { PHONE } from './browser.ts';

export const game = 'battle-royale';

/** A server with Ada, and with Grace, whose handle is `grace_h`. `open(player, address)` opens a page on a phone. */
export async function startFriends(config) {
  const app = await startApp({ limits: true, ...config });
  const [ada, grace] = [await app.world.player('Ada'), await app.world.player('Grace')];
  ok(await grace.patch('/v1/me', { handle: 'grace_h' }));
  return {
    ...app,
    ada,
    grace,
    open: (as, address = '/', options = {}) => app.visit(address, { as, viewport: PHONE, ...options }),
    /** Ada creates a match, and sends each of the invitations. */
    async host(settings, ...invitations) {
      const request = { game, seats: 2, turnSeconds: 86_400, visibility: 'private', ...settings };
      const match = ok(await ada.post('/v1/matches', request));
      const path = `/v1/matches/${match.id}`;
      for (const invitation of invitations) ok(await ada.post(`${path}/invitations`, invitation));
      return { ...match, path, address: `/#/matches/${match.id}` };
    },
  };
}

/** Waits for a page to open a match, and returns its id. */
export async function openedId(page) {
  await page.waitForURL(/matches/);
  return /matches\/([^/?]+)/.exec(page.url())[1];
}
