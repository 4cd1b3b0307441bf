import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

test('a kicked player is told so, and the old link still seats a newcomer', async () => {
  const { visit, id, path, players } = await openMatch({ visibility: 'private', seats: 3 });
  const { joinUrl } = await players[0].view(id);
  const kicked = await visit(joinUrl, { as: players[1] });
  await waitForText(kicked, 'Waiting for 1 more');
  await players[0].post(`${path}/kick`, { playerId: players[1].id });
  await waitForText(kicked, 'The host removed you from this match');

  const newcomer = await visit(joinUrl);
  await press(newcomer, 'Give a name to join');
  await newcomer.getByLabel('Your name').fill('Joan');
  await press(newcomer, 'Continue');
  await press(newcomer, 'Take a seat');
  await waitForText(newcomer, 'Waiting for 1 more');
});
