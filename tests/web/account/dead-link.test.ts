import { expect } from 'vitest';
import { DAY } from '../../../functions/platform/clock.ts';
import { unsubscribePath } from '../../support/notifications.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { addConfirmedAddress, askForLink, linkMailedTo } from '../support/mail.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

const address = 'ada@example.com';

async function withExpiredConfirmation() {
  const { world, visit } = await startApp({ limits: true });
  const ada = await world.player('Ada');
  await ada.post('/v1/me/channels', { type: 'email', address });
  const link = await linkMailedTo(world, address);
  await world.pass(2 * DAY);
  world.mail.length = 0;
  return { world, visit, ada, link };
}

test('an expired confirmation gets a new link on a device that is signed out', async () => {
  const { world, visit, link } = await withExpiredConfirmation();
  const page = await visit(link);
  await waitForText(page, 'This link no longer works');
  const fresh = await askForLink(world, page, address, 'Get a new link');
  await waitForText(page, 'a link is on its way');
  await auditScreen(page, 'dead-link');
  await page.goto(fresh);
  await waitForText(page, 'Your address is confirmed');
});

test('an expired confirmation gets a new link with one tap on the device that asked for it', async () => {
  const { world, visit, ada, link } = await withExpiredConfirmation();
  const page = await visit(link, { as: ada });
  await waitForText(page, 'is not confirmed yet');
  await auditScreen(page, 'dead-link-signed-in');
  await press(page, 'Get a new link');
  await page.goto(await linkMailedTo(world, address));
  await waitForText(page, 'Your address is confirmed');
});

test("a turn mail's link that has lost its whole code is replaced by one that opens the match", async () => {
  const { world, visit } = await startApp();
  const { id, players } = await world.match({ visibility: 'private', turnSeconds: 86_400 });
  await addConfirmedAddress(world, players[0], address);
  const page = await visit(`/#/matches/${id}?emailCode=`);
  await page.goto(await askForLink(world, page, address, 'Get a new link'));
  await waitForText(dockOf(page), 'Attack, defend');
});

test('the page after an unsubscribe leads to the account, where mail is turned back on', async () => {
  const { world, visit } = await startApp();
  const ada = await world.player('Ada');
  await addConfirmedAddress(world, ada, address);
  await world.anyone.post('/v1/email-codes', { address });
  await linkMailedTo(world, address);
  const page = await visit(unsubscribePath(world.mail.pop()), { as: ada });
  await press(page, 'Unsubscribe');
  await page.getByRole('link', { name: 'your account' }).click();
  await press(page, 'Turn mail on');
  await page.goto(await linkMailedTo(world, address));
  await waitForText(page, 'Your address is confirmed');
  expect((await ada.get('/v1/me/channels')).body.items).toMatchObject([{ status: 'active' }]);
});
