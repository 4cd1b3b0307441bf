import { expect } from 'vitest';
import { postalMatch, REPLY_DOMAIN, reply } from '../../support/replies.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { openForm } from '../support/form.ts';
import { breakRequests } from '../support/network.ts';
import { button, dockOf, press, returnTo, waitForText, waitForTurn } from '../support/page.ts';

test('a move of exactly `moveBytes` outlasts a reload and is sent, and one byte more is refused with the sizes', async () => {
  const { id, page, players, you } = await openForm();
  const { moveBytes } = await players[0].view(id);
  const motto = 'x'.repeat(moveBytes - JSON.stringify({ coins: 0, motto: '' }).length);
  await press(page, 'Add motto');
  await page.getByLabel('Motto', { exact: true }).fill(`é${motto.slice(1)}`);
  await press(page, 'Seal move');
  await waitForText(page, 'that move is too large. It takes 32,769 bytes, and the most is 32,768.');
  await waitForText(dockOf(page), 'Your changes are not sent.');

  const restore = await breakRequests(page, /\/move/);
  await page.getByLabel('Motto', { exact: true }).fill(motto);
  await press(page, 'Seal move');
  await page.reload();
  await waitForText(dockOf(page), 'Cannot tell yet which counts');
  await restore();
  await waitForText(dockOf(page), 'You can still change it');
  expect((await you()).move).toEqual({ coins: 0, motto });
  const { y, height } = await dockOf(page).getByText('You can still change it').boundingBox();
  expect(y + height).toBeLessThan(PHONE.height);
  await auditScreen(page, 'large-move');
});

test('a turn that waits for replies says so, and offers no move', async () => {
  const { world, visit } = await startApp({ host: 'process', replyDomain: REPLY_DOMAIN });
  const { id, players } = await world.match({ turnSeconds: 600 });
  const page = await visit(`/#/matches/${id}`, { as: players[0], viewport: PHONE });
  await button(page, 'Seal move').waitFor();
  await world.pass(600_000);
  await waitForText(dockOf(page), 'It waits a minute for moves by mail.');
  expect(await button(page, 'Seal move').count()).toBe(0);
  await auditScreen(page, 'held-turn');
  await world.pass(60_000);
  await waitForTurn(page, 2);
});

test('300 orders that were sealed by mail show in an open page, in the dock and then in the history', async () => {
  const config = { games: 'examples/empire/game.ts', boards: 'examples/empire/boards.ts', replyDomain: REPLY_DOMAIN };
  const { world, visit } = await startApp({ host: 'process', ...config });
  const { id, players, mails } = await postalMatch(world, { game: 'empire', seats: 2, options: { ships: 300 } });
  const page = await visit(`/#/matches/${id}`, { as: players[0], viewport: PHONE });
  await returnTo(page);
  await button(page, 'No orders').waitFor();
  await reply(world, mails[0], 'send 1 from Vega to Altair\n'.repeat(300));
  await waitForText(dockOf(page), 'Send 300 ships in 300 fleets');
  await button(page, 'Sealed').waitFor();
  ok(await players[1].move(id, 1, { orders: [] }));
  await waitForTurn(page, 2);
  await waitForText(page.getByRole('log', { name: 'Turns' }), 'Altair');
});
