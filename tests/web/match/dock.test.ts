import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

const game = 'battle-royale';

test('a sealed move can be changed and withdrawn, and others see only that the player is ready', async () => {
  const { startMatch, visit } = await startApp();
  const { id, players, pages } = await startMatch(['Ada', 'Grace'], { game });
  const spectator = await visit(`/#/matches/${id}`);
  const adaIs = (state) => spectator.getByTitle(`Ada: ${state}`).waitFor();
  await press(pages[0], 'Attack Grace');
  await press(pages[0], 'Seal move');
  await adaIs('ready');
  await waitForText(spectator, 'You are watching');
  expect(await spectator.locator('.table').getByRole('button').count()).toBe(0);
  await auditScreen(spectator, 'spectator');

  await press(pages[0], 'Defend');
  await waitForText(pages[0], 'You can still change it');
  expect((await players[0].view(id)).you).toMatchObject({ move: { type: 'defend' }, ready: true });
  await press(pages[0], 'Withdraw');
  await adaIs('thinking');
  expect((await players[0].view(id)).you.move).toBeNull();
});

test("on a phone, long names leave the dock small, and a replay's caption is beside its controls", async () => {
  const names = ['A', 'B', 'C'].map((letter) => `${letter} long name `.repeat(6).slice(0, 64));
  const { id, path, page, players, world } = await openMatch({ names });
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 1, { type: 'attack', target: 1 });
  await waitForText(page, 'You can still change it');
  expect((await page.locator('.dock').boundingBox()).height).toBeLessThan(PHONE.height / 8);
  for (const player of players.slice(1)) await player.move(id, 1, { type: 'defend' });
  for (const player of players.slice(1)) await player.post(`${path}/resign`);
  await page.goto(`/#/matches/${id}/replay`);
  await press(page, 'Next turn');
  await waitForText(page.getByRole('region', { name: 'Replay controls' }), 'blocks');
  await auditScreen(page, 'replay-caption');
});
