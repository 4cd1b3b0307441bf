import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForNoText, waitForText, waitForTurn } from '../support/page.ts';

test('a kicked player is told so, and only the new link seats a newcomer', async () => {
  const { world, visit, id, page, players } = await openMatch({ visibility: 'private', seats: 3 });
  const { joinUrl } = await players[0].view(id);
  const kicked = await visit(joinUrl, { as: players[1] });
  await waitForText(kicked, 'Waiting for 1 more');
  await press(page, 'Remove Grace');
  await waitForText(page, 'Its invitation links stop working');
  await press(page, 'Remove them');
  await waitForText(kicked, 'The host removed you from this match');

  await waitForText(await visit(joinUrl), 'This invitation no longer works');
  await waitForText(await visit(joinUrl, { as: await world.player('Joan') }), 'the newest invitation link');

  await waitForText(page, 'Waiting for 2 more');
  const newLink = await page.getByLabel('Invitation link').inputValue();
  await page.waitForURL(newLink);
  const newcomer = await visit(newLink);
  await press(newcomer, 'Take a seat');
  await newcomer.getByLabel('Your name').fill('Joan');
  await press(newcomer, 'Continue');
  await waitForText(newcomer, 'Waiting for 1 more');
});

test('a player is told their alias in the lobby and in play, and can block what was said under a lobby alias', async () => {
  const { world, id, path, page, players } = await openMatch({ anonymous: true, seats: 3 });
  await waitForText(page, 'The others see you as Anonymous 1.');
  await players[1].post(`${path}/chat`, { text: 'Boo' });
  await (await world.player('Cy')).post(`${path}/join`);
  await waitForText(page, `The others see you as Player ${(await players[0].view(id)).you.seat + 1}.`);
  await waitForText(page.getByRole('log', { name: 'Messages' }), 'Anonymous 2');
  await auditScreen(page, 'anonymous-match');
  await press(page, 'Block or report');
  await press(page, 'Hide all their messages');
  await waitForNoText(page, 'Boo');
});

test('the rematch of a match that started early has all its seats, and its host can start early again', async () => {
  const { path, page, players } = await openMatch({ seats: 8 });
  await press(page, 'Start with 2');
  await waitForTurn(page, 1);
  await players[1].post(`${path}/resign`);
  await press(page, 'Play again');
  await waitForText(page, 'Waiting for 7 more players');
  await players[1].post(`${path}/rematch`);
  await press(page, 'Start with 2');
  await waitForTurn(page, 1);
});
