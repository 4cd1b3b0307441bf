import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { test as baseTest, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { bundleBoards } from '../../functions/packaging/board-file.ts';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { filesIn, packagedFiles } from '../../functions/site/files.ts';
import { createSite } from '../../functions/site/site.ts';
import { serve } from '../client/serve.ts';
import { createWorld } from '../support/world.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

const { PATH = '', TURNSEAL_CHROMIUM, TURNSEAL_REQUIRE_BROWSER, TURNSEAL_SCREENSHOTS } = process.env;
const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  TURNSEAL_CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync);

if (!executablePath) {
  const why = 'No Chromium is on the PATH, and TURNSEAL_CHROMIUM names none.';
  if (TURNSEAL_REQUIRE_BROWSER) throw new Error(why);
  process.stderr.write(`Skipped the browser tests. ${why}\n`);
}

export const test = baseTest.skipIf(!executablePath);

let browser;
let outDir;

/** Gives a test file its browser, and the app freshly built. */
export function useBrowser() {
  if (!executablePath) return;
  beforeAll(async () => {
    if (!outDir) {
      outDir = await mkdtemp(join(inject('scratch'), 'web-'));
      await build({ root: fileURLToPath(new URL('../../web', import.meta.url)), logLevel: 'error', build: { outDir } });
    }
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    return () => browser.close();
  });
}

async function inProcess({ live = true, games, boards, ...config }) {
  const world = await createWorld({ games: (await loadGames(games)).all, live });
  const docs = [...packagedFiles()].filter(([path]) => /^\/(docs|openapi)/.test(path));
  const url = await serve(
    world,
    createSite(new Map([...docs, ...filesIn(outDir), ...(boards ? await bundleBoards(boards) : [])])),
  );
  world.restart({ ...world.settings, config: { publicUrl: url, mailFrom: 'play@example.com', ...config } });
  return { world, url };
}

/** The synthesized functions, behind stand-ins for both gateways. They are loaded only here, since that is slow. */
async function onLambda({ live = true, longPolling, limits = false, games, boards }) {
  const [{ Turnseal }, { newStack, synthesize }, { deployOnPort }] = await Promise.all([
    import('../../infra/index.ts'),
    import('../infra/support/synth.ts'),
    import('../infra/support/front.ts'),
  ]);
  const stack = newStack();
  new Turnseal(stack, 'Turnseal', {
    games,
    boards,
    mail: { from: 'play@example.com' },
    live,
    longPolling,
    limits,
  });
  const assembly = synthesize(stack);
  const site = readdirSync(assembly.folder)
    .map((name) => join(assembly.folder, name, 'files'))
    .find(existsSync);
  cpSync(outDir, site, { recursive: true, filter: (path) => !boards || path !== join(outDir, 'boards') });
  const deployed = await deployOnPort(assembly);
  onTestFinished(() => expect(deployed.stack.denied).toEqual([]));
  return deployed;
}

/** A deployment with the app, mail on, and a game that the app has never heard of. */
export async function createArcade({ host = process.env.TURNSEAL_TEST_HOST, ...config } = {}) {
  const { world, url } = await (host === 'lambda' ? onLambda : inProcess)({
    games: 'examples/high-card.ts',
    ...config,
  });

  /** A browser of its own. The test fails if a page throws, or breaks the content security policy. */
  async function visit(address = '/', { as: player, viewport = DESKTOP, reducedMotion = 'reduce' } = {}) {
    const session = player && JSON.stringify({ player: { id: player.id, name: player.name }, token: player.token });
    const origins = session ? [{ origin: url, localStorage: [{ name: 'turnseal.session', value: session }] }] : [];
    const context = await browser.newContext({
      baseURL: url,
      viewport,
      reducedMotion,
      hasTouch: viewport === PHONE,
      timezoneId: 'Asia/Tokyo',
      storageState: { cookies: [], origins },
    });
    const page = await context.newPage();
    const faults = [];
    page.faults = faults;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.text().startsWith('Failed to load resource') &&
        faults.push(message.text()),
    );
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => console.error(`Blocked: ${event.violatedDirective}`)),
    );
    onTestFinished(async ({ task }) => {
      if (TURNSEAL_SCREENSHOTS && task.result.state === 'fail')
        await page.screenshot({ path: join(TURNSEAL_SCREENSHOTS, `failed-${Date.now()}.png`) });
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address);
    return page;
  }

  /** A started match, with a browser for each of the players named. */
  async function seat(names, settings, browsing = {}) {
    const players = [];
    for (const name of names) players.push(await world.player(name));
    const seats = names.length + (settings.bots ?? 0);
    const { id } = (await players[0].post('/v1/matches', { seats, turnSeconds: 600, ...settings })).body;
    for (const player of players.slice(1)) await player.post(`/v1/matches/${id}/join`);
    const pages = [];
    for (const player of players)
      pages.push(
        await visit(`/#/matches/${id}`, { as: player, viewport: pages.length ? PHONE : DESKTOP, ...browsing }),
      );
    return { id, players, pages };
  }

  return { world, url, visit, seat };
}

/** A page at any address, with no deployment behind it. */
export async function openPage(address) {
  const page = await browser.newPage({ viewport: DESKTOP });
  onTestFinished(() => page.close());
  await page.goto(address);
  return page;
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function see(scope, text) {
  return scope.getByText(text).first().waitFor();
}

/** On a phone in the dark and a desktop in the light, the screen has no serious or critical axe finding, and does not scroll sideways. */
export async function audit(page, name) {
  const original = page.viewportSize();
  await page.locator('.pending').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: size === PHONE ? 'dark' : 'light' });
    if (TURNSEAL_SCREENSHOTS)
      await page.screenshot({ path: join(TURNSEAL_SCREENSHOTS, `${name}-${size.width}.png`), fullPage: true });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      `${name} at ${size.width} px`,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(original);
}

export async function linkMailedTo(world, address) {
  const link = () => /http\S+emailCode\S+/.exec(world.mail.findLast(({ to }) => to === address)?.text)?.[0];
  await expect.poll(() => world.pass().then(link), { timeout: 60_000 }).toBeDefined();
  return link();
}

export function gone(scope, text) {
  return scope.getByText(text).first().waitFor({ state: 'detached' });
}

/** Two taps on one spot, as a thumb makes them: the page has time to change between them. */
export async function doubleTap(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(120);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Does `fault(route)` to each request that matches, until the function that it returns is called. */
export async function breakRequests(page, pattern, fault = (route) => route.abort()) {
  await page.route(pattern, fault);
  return () => page.unroute(pattern, fault);
}

/** Holds each request that matches, until the function that it returns lets them all through. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export const failWith = (status, code) => (route) =>
  route.fulfill({ status, contentType: 'application/problem+json', json: { status, code, detail: 'API talk' } });

export const noticesOf = (page) => page.getByRole('region', { name: 'Notices' });

/** Ada on a phone, and the others with no browser, with the rate limits on. */
export async function atTable(settings, browsing) {
  const arcade = await createArcade({ limits: true });
  const { names = ['Ada', 'Grace'], ...rest } = settings ?? {};
  const players = [];
  for (const name of names) players.push(await arcade.world.player(name));
  const request = { game: 'battle-royale', seats: names.length, turnSeconds: 600, ...rest };
  const { id, inviteCode } = (await players[0].post('/v1/matches', request)).body;
  const path = `/v1/matches/${id}`;
  for (const player of players.slice(1)) await player.post(`${path}/join`, { inviteCode });
  const page = await arcade.visit(`/#/matches/${id}`, { as: players[0], viewport: PHONE, ...browsing });
  await page.getByRole('heading', { level: 1 }).waitFor();
  return { ...arcade, id, path, players, page, moveOf: async (seat) => (await players[seat].view(id)).you.move };
}
