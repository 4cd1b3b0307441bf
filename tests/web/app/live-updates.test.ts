import { expect } from 'vitest';
import { startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { press, waitForText, waitForTurn } from '../support/page.ts';

const game = 'battle-royale';

/**
 * Opens a page, and waits until its socket is live and its polling timers are gone. From then on, only a push can
 * update it. `page.longPolls` records any long poll that it still makes.
 */
async function visitWithoutPolling(visit, address, player) {
  const page = await visit('/icon.svg', { as: player });
  const isLive = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('"ack"') && resolve()),
    ),
  );
  await page.addInitScript(() => {
    window.intervals = new Map();
    const { setInterval, clearInterval } = window;
    window.setInterval = (work, delay) => {
      const timer = setInterval(work, delay);
      window.intervals.set(timer, delay);
      return timer;
    };
    window.clearInterval = (timer) => window.intervals.delete(timer) && clearInterval(timer);
  });
  await page.goto(address);
  await isLive;
  // Intervals under a second are countdowns and the connection check. Those over two minutes cannot fire in a test.
  await page.waitForFunction(() => [...window.intervals.values()].every((delay) => delay < 1000 || delay > 120_000));
  const longPolls = [];
  page.on('request', (request) => request.url().includes('wait=') && longPolls.push(request.url()));
  return Object.assign(page, { longPolls });
}

test.for(['process', 'lambda'])(
  'on the %s host, a lobby, a match, its chat and the home page update by push',
  async (host) => {
    const { world, visit } = await startApp({ host });
    const [ada, grace, joan] = [await world.player('Ada'), await world.player('Grace'), await world.player('Joan')];
    const { id } = (await ada.post('/v1/matches', { game, seats: 3, turnSeconds: 600 })).body;
    const path = `/v1/matches/${id}`;
    const page = await visitWithoutPolling(visit, `/#/matches/${id}`, ada);
    const home = await visitWithoutPolling(visit, '/', grace);

    await grace.post(`${path}/join`);
    await waitForText(page, 'Waiting for 1 more player');
    await grace.post(`${path}/chat`, { text: 'Hello there' });
    await waitForText(page, 'Hello there');
    await joan.post(`${path}/join`);
    await world.pass();
    await waitForText(home.getByRole('region', { name: 'Your turn' }), 'with Ada');

    await grace.move(id, 1, { type: 'defend' });
    await page.getByTitle('Grace: ready').waitFor();
    await joan.move(id, 1, { type: 'defend' });
    await press(page, 'Defend');
    await press(page, 'Seal move');
    await waitForTurn(page, 2);
    await world.pass(600_000);
    await waitForTurn(page, 3);

    for (const player of [grace, joan]) await player.post(`${path}/resign`);
    await waitForText(page, 'You win!');
    await joan.post(`${path}/rematch`);
    await waitForText(page, 'Join the rematch');
    expect(page.longPolls).toEqual([]);
  },
);

test('a page whose socket is blocked polls', async () => {
  const { world, visit } = await startApp();
  const { id, path, players } = await world.match({ turnSeconds: 600 });
  const page = await visit('/icon.svg', { as: players[0], clock: true });
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await page.goto(`/#/matches/${id}`);
  await waitForTurn(page, 1);
  for (const player of players) await player.move(id, 1, { type: 'defend' });
  await players[1].post(`${path}/chat`, { text: 'Still there?' });
  await waitForTurn(page, 2);
  await page.clock.fastForward(2000);
  await waitForText(page, 'Still there?');
});
