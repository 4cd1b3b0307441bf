import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { startWorkbench } from '../../tools/workbench/server.ts';
import { exampleGames } from '../support/examples.ts';
import { startApp } from './support/app.ts';
import { auditScreen } from './support/audit.ts';
import { newPage, PHONE, test } from './support/browser.ts';
import { press, waitForText, waitForTurn } from './support/page.ts';
import { eventually } from './support/poll.ts';
import { buildOnce } from './support/server.ts';

// Goal: each example works as its reader would first try it. Method: find the examples by listing their folder, and
// play each through the pages alone, knowing nothing of its rules.

function filesOf(games) {
  const boards = join(dirname(games), 'boards.ts');
  return { games, boards: existsSync(boards) ? boards : undefined };
}

/** Any board offers a move as a button. */
const firstMove = (scope) => scope.getByRole('button', { disabled: false }).filter({ hasNotText: 'Resign' }).first();

test.for(exampleGames)('%s plays a turn in the workbench', async (file) => {
  const { url, stop } = await startWorkbench({ ...filesOf(file), port: 0, page: await buildOnce('web/workbench') });
  onTestFinished(stop);
  const page = await newPage();
  await page.goto(url);
  const mover = page.getByRole('region', { name: /^Seat/ }).filter({ hasText: 'to move' }).first();
  await firstMove(mover).click();
  await mover.locator('code').waitFor();
  await press(page, 'Play the turn');
  await waitForText(page.getByRole('region', { name: 'Moves of turn 1' }), '"player"');
  expect(await page.getByRole('alert').count()).toBe(0);
  await auditScreen(page, `workbench-${file.replaceAll('/', '-')}`);
});

test.for(exampleGames)('%s is played to its end against bots, with no wait for a deadline', async (file) => {
  const [game] = (await loadGames(file, false)).current;
  const { world, visit } = await startApp(filesOf(file));
  const nina = await world.player('Nina');
  const page = await visit('/', { as: nina, viewport: PHONE });
  const card = page.locator('article, li').filter({ has: page.getByRole('heading', { name: game.name, exact: true }) });
  await press(card, 'Play against bots');
  if (game.schemas.entry) await press(page, 'Start the match');
  await page.waitForURL(/matches/);
  const [, id] = /matches\/([^/?]+)/.exec(page.url());

  // The server's clock stands still, so a turn that waited for its deadline would never end.
  for (let match = await nina.view(id); !match.result; match = await nina.view(id)) {
    if (match.players[0].toMove) {
      await waitForTurn(page, match.turn);
      await firstMove(page.locator('.table')).click();
      await press(page, 'Seal move');
    }
    await eventually(async () => (await nina.view(id)).lastTurn.turn).toBeGreaterThanOrEqual(match.turn);
  }
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await auditScreen(page, `finished-${game.id}`);
});
