import { expect } from 'vitest';
import { HOUR } from '../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../support/games.ts';
import { createWorld, ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { button, noticesOf, press, waitForText } from '../support/page.ts';
import { changesIn, confirm, openConsole, panel, report, write } from './support.ts';

test('what cannot be undone says so, and neither a blank why nor closing the dialog changes anything', async () => {
  const world = await createWorld();
  const match = await world.match();
  const [ada, bo] = match.players;
  const reportId = await report(ada, match, await write(bo, match, 'Hello'));
  const page = await openConsole(world);
  const dialog = page.getByRole('dialog');
  const changes = [];
  page.on('request', (request) => request.method() !== 'GET' && changes.push(request.url()));

  for (const [address, actions] of [
    ['/', ['Extend all open turns']],
    [`/reports/${reportId}`, ['Remove', 'Reset the name', 'Close the report']],
    [`/matches/${match.id}`, ['Extend the turn', 'Abort']],
  ]) {
    await page.goto(`/#${address}`);
    for (const action of actions) {
      await press(page, action);
      await waitForText(dialog, 'This cannot be undone.');
      await dialog.getByLabel('Why').fill(' ');
      await page.keyboard.press('Enter');
      await dialog.getByLabel('Why').fill('A slip');
      await press(dialog, 'Close');
    }
  }
  expect(changes).toEqual([]);
  expect(await changesIn(world)).toEqual([]);

  await press(page, 'Abort');
  await auditScreen(page, 'console-abort');
  await confirm(page, 'Abort the match', 'Called off');
  await waitForText(panel(page, 'Audit log'), 'Called off');
  await button(page, 'Abort').waitFor({ state: 'detached' });
  expect((await ada.view(match.id)).status).toBe('cancelled');
});

test('an extension is sent once, however often it is submitted, and is not repeated after a failure', async () => {
  const world = await createWorld();
  const { id, players } = await world.match();
  const deadline = async () => Date.parse((await players[0].view(id)).deadline);
  const before = await deadline();
  const page = await openConsole(world, `/matches/${id}`);
  let [sent, release] = [0];
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/extensions', async (route) => {
    if (++sent === 1) return route.fulfill({ status: 503 });
    await released;
    await route.continue();
  });

  await press(page, 'Extend the turn');
  await page.getByLabel('By how long').selectOption('2 hours');
  await page.getByLabel('Why').fill('An outage');
  await page.keyboard.press('Enter');
  await waitForText(page.getByRole('dialog'), 'HTTP 503');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
  release();
  await waitForText(noticesOf(page), 'Extended 1 open turn.');
  expect(sent).toBe(2);
  expect(await deadline()).toBe(before + 2 * HOUR);
});

test('a secret turn is revealed only after a warning, and an anonymous match is marked', async () => {
  const world = await createWorld(withWords({ ...words, secretTurn: () => true, viewEvent: (event) => event }));
  const { id, players } = await world.match({ game: 'words', anonymous: true });
  for (const player of players) ok(await player.move(id, 1, say('still-sealed')));
  const page = await openConsole(world, `/matches/${id}`);
  await waitForText(page, 'This match is anonymous.');
  await auditScreen(page, 'console-match');
  await page.getByLabel('Seat').selectOption('1');
  await press(page, 'Trace');
  await waitForText(page, 'Who moves in this turn is a secret');
  expect(page.url()).toContain('/turns/1/seats/1');
  expect(await panel(page, 'Timeline').textContent()).not.toContain('A move arrived');

  await press(page, 'Reveal');
  await waitForText(page.getByRole('dialog'), 'can give away its role');
  await confirm(page, 'Reveal');
  await waitForText(panel(page, 'Timeline'), 'A move arrived');
  expect(await page.content()).not.toContain('still-sealed');
  await page.reload();
  await button(page, 'Reveal').waitFor();
});
