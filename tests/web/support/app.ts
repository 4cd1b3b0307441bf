import { DESKTOP, newPage, PHONE } from './browser.ts';
import { startServer } from './server.ts';

/** Starts a server for one test. `world` calls its API and drives its clock, and `visit` opens a page on it. */
export async function startApp(config = {}) {
  const { world, url, deploy, requests } = await startServer(config);

  /** Opens an address on a new device, signed in as the player `as` if there is one. */
  async function visit(address = '/', { as: player, ...options } = {}) {
    const session = player && JSON.stringify({ player: { id: player.id, name: player.name }, token: player.token });
    const origins = session ? [{ origin: url, localStorage: [{ name: 'turnseal.session', value: session }] }] : [];
    const page = await newPage({
      baseURL: url,
      reducedMotion: 'reduce',
      timezoneId: 'Asia/Tokyo',
      storageState: { cookies: [], origins },
      ...options,
    });
    await page.goto(address);
    return page;
  }

  /** Starts a match, with a page for each named player: a desktop for the first, and phones for the rest. */
  async function startMatch(names, settings, pageOptions) {
    const { id, players } = await createMatch(world, names, {
      seats: names.length + (settings.bots ?? 0),
      ...settings,
    });
    const pages = await Promise.all(
      players.map((as, seat) => visit(`/#/matches/${id}`, { as, viewport: seat ? PHONE : DESKTOP, ...pageOptions })),
    );
    return { id, players, pages };
  }

  return { world, url, deploy, requests, visit, startMatch };
}

async function createMatch(world, names, settings) {
  const players = [];
  for (const name of names) players.push(await world.player(name));
  // A fixed seed makes the bots and the dice do the same on every run. The API allows one only with a single human.
  const seed = names.length === 1 && settings.bots ? '5e'.repeat(32) : undefined;
  const { id, inviteCode } = (await players[0].post('/v1/matches', { turnSeconds: 600, seed, ...settings })).body;
  const path = `/v1/matches/${id}`;
  for (const player of players.slice(1)) await player.post(`${path}/join`, { inviteCode });
  return { id, path, players };
}

/** Opens a match on the first player's phone, with rate limits on. The other players only use the API. */
export async function openMatch({ names = ['Ada', 'Grace'], ...settings } = {}, pageOptions = {}) {
  const app = await startApp({ limits: true });
  const match = await createMatch(app.world, names, { game: 'battle-royale', seats: names.length, ...settings });
  const { id, players } = match;
  const page = await app.visit(`/#/matches/${id}`, { as: players[0], viewport: PHONE, ...pageOptions });
  await page.getByRole('heading', { level: 1 }).waitFor();
  return { ...app, ...match, page, moveOf: async (seat) => (await players[seat].view(id)).you.move };
}

/** Opens the home page on Ada's phone. `openedMatch` waits for the page to open a match, and returns her view of it. */
export async function openHome() {
  const { world, visit } = await startApp({ limits: true });
  const ada = await world.player('Ada');
  const page = await visit('/', { as: ada, viewport: PHONE });
  async function openedMatch() {
    await page.waitForURL(/matches/);
    return ada.view(/matches\/([^/?]+)/.exec(page.url())[1]);
  }
  return { page, openedMatch };
}
