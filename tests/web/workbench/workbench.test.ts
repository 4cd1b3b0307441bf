import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startWorkbench } from '../../../tools/workbench/server.ts';
import { temporaryFolder } from '../../support/server.ts';
import { auditScreen } from '../support/audit.ts';
import { newPage, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { buildOnce } from '../support/server.ts';

test('an author plays every seat, branches, and sees each save at once', async () => {
  const folder = await temporaryFolder();
  const [games, boards] = ['game.ts', 'boards.ts'].map((name) => join(folder, name));
  cpSync('examples/starter', folder, { recursive: true });
  const { url, stop } = await startWorkbench({ games, boards, port: 0, page: await buildOnce('web/workbench') });
  onTestFinished(stop);
  const page = await newPage();
  await page.goto(url);
  const region = (name) => page.getByRole('region', { name, exact: true });
  const source = readFileSync(games, 'utf8');
  const save = (old, replacement) => writeFileSync(games, source.replace(old, replacement));
  async function bid(...coins) {
    for (const [seat, amount] of coins.entries()) await press(region(`Seat ${seat}`), `Bid ${amount}`);
    await press(page, 'Play the turn');
  }

  await bid(3, 1);
  await waitForText(region('Spectator'), 'Seat 0 has 1.');
  await waitForText(region('State'), '[7,9]');
  await waitForText(region('Events of turn 1'), '"won"');
  await auditScreen(page, 'workbench');

  await press(page, 'Step back');
  await waitForText(page, 'Turn 1 is open');
  await bid(0, 2);
  await waitForText(region('Spectator'), 'Seat 1 has 1.');
  await press(page, 'Branch 1');
  await waitForText(region('State'), '[7,9]');

  save('points + 1', 'points + 7');
  await waitForText(region('Spectator'), 'Seat 0 has 7.');
  save('viewMove:', 'report: ({ purse }) => "Purse:   ".concat(purse).padEnd(72, "."), viewMove:');
  await region('Seat 1').getByText('Their report').click();
  await waitForText(region('Seat 1'), /Purse: +9/);
  await auditScreen(page, 'workbench-report');
  save('const highest', "if (moves.size > 0) throw new Error('Out of coins');\n const highest");
  await waitForText(page.getByRole('alert'), 'Turn 1 failed: Out of coins');
  await waitForText(page, 'Turn 1 is open');
  save('const highest', 'for (;;);\n const highest');
  await waitForText(page.getByRole('alert'), 'over 2 seconds');
  save('const highest', 'const const');
  await waitForText(page.getByRole('alert'), /game\.ts:\d+:\d+: Expected identifier/);
  save('each(10)', 'each(2)');
  await waitForText(page.getByRole('alert'), 'of seat 0 is illegal. You have too few coins.');

  writeFileSync(games, source);
  await waitForText(region('State'), '[7,9]');
  await press(page, 'Let bots finish');
  await waitForText(page, 'Ended in turn 5');

  const statusAt = (host) =>
    new Promise((resolve) => get(url, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)));
  expect([await statusAt('localhost'), await statusAt('rebound.example')]).toEqual([200, 403]);
});
