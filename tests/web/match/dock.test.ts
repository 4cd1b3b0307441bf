import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { breakRequests } from '../support/network.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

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

test('on a phone, three steps are shown in full, also when they are the move that may still count', async () => {
  const { page } = await openMatch({ game: 'turn-royale' });
  const clippedTexts = () =>
    dockOf(page)
      .locator('b, small')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollHeight > part.clientHeight + 2).map((part) => part.textContent),
      );
  for (let steps = 0; steps < 3; steps++)
    await page.getByRole('button', { name: /^Step/, disabled: false }).first().click();
  await press(page, 'Seal move');
  await waitForText(dockOf(page), /−2 HP.*You can still change it/);
  expect(await clippedTexts()).toEqual([]);

  await breakRequests(page, /\/move/);
  await press(page, 'Undo a step');
  await waitForText(dockOf(page), /which counts: this or “\w+, \w+, \w+ \(−2 HP\).*”/);
  expect(await clippedTexts()).toEqual([]);
  await auditScreen(page, 'three-steps');
});
