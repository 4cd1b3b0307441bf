import { readFile } from 'node:fs/promises';
import { linkCodeOf, secondDevice } from '../../support/accounts.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { playToEnd } from '../support/play.ts';

test('a downloaded replay verifies, and an altered one or another file is refused', async () => {
  const { startMatch, visit } = await startApp();
  const table = await startMatch(['Ada'], { game: 'battle-royale', bots: 1, options: { maxRounds: 2 } });
  await playToEnd(table);
  const page = await visit(`/#/matches/${table.id}/replay`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const altered = JSON.parse(text);
  altered.turns[1].state.players[0].health += 1;

  await page.goto('/#/replay');
  const open = (content) =>
    page
      .getByLabel('Replay file')
      .setInputFiles({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await open('a shopping list');
  await waitForText(page, 'This is not a replay');
  await open(JSON.stringify(altered));
  await waitForText(page, 'Turn 1 differs');
  await auditScreen(page, 'replay-file');
  await open(`\uFEFF${text}`);
  await waitForText(page, 'Verified in this browser');
});

test('the replay of a private match offers a sign-in that leads back to it', async () => {
  const { startMatch, visit, world } = await startApp();
  const { id, players } = await startMatch(['Ada'], { game: 'battle-royale', bots: 1, visibility: 'private' });
  await players[0].post(`/v1/matches/${id}/resign`);
  const page = await visit(`/#/matches/${id}/replay`);
  await waitForText(page, 'This match is private');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Code').fill(await linkCodeOf(await secondDevice(world, players[0])));
  await press(page, 'Sign in');
  await waitForText(page, 'Verified in this browser');
});
