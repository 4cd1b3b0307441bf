import { expect } from 'vitest';
import { startApp } from '../../support/app.ts';
import { auditScreen } from '../../support/audit.ts';
import { PHONE, test } from '../../support/browser.ts';
import { waitForText, waitForTurn } from '../../support/page.ts';
import { tapCell } from '../../support/play.ts';

test('Turn Royale is played by keyboard alone, and an unsealed path counts at the deadline', async () => {
  const { world, startMatch } = await startApp();
  const { id, players, pages } = await startMatch(['Ada'], { game: 'turn-royale', bots: 3 });
  const [[ada], [page]] = [players, pages];
  const { x, y } = (await ada.view(id)).state.players[0];
  const [across, along] = [x === 0 ? 'Right' : 'Left', y === 0 ? 'Down' : 'Up'];
  await waitForText(page, 'Tap a cell');
  for (const key of [`Arrow${across}`, `Arrow${across}`, 'Backspace', `Arrow${along}`]) await page.keyboard.press(key);
  await waitForText(page, 'Saved as a draft');
  await auditScreen(page, 'turn-royale-path');
  await world.pass(600_000);
  const move = { steps: [across.toLowerCase(), along.toLowerCase()], attack: 'any' };
  expect((await ada.view(id)).lastTurn.moves[0]).toEqual({ seat: 0, source: 'player', move });

  await waitForTurn(page, 2);
  await page.keyboard.press('Enter');
  await waitForTurn(page, 3);
});

test('a grid too large for a phone is shown around the player, and a tap lands on its cell', async () => {
  const { id, players, pages } = await (await startApp()).startMatch(
    ['Ada'],
    { game: 'turn-royale', bots: 39, options: { size: 41 } },
    { viewport: PHONE },
  );
  const { x, y } = (await players[0].view(id)).state.players[0];
  const inFrame = (index) => index - Math.max(0, Math.min(30, index - 5));
  const step = x < 40 ? 1 : -1;
  await tapCell(pages[0], inFrame(x) + step, inFrame(y));
  await waitForText(pages[0], 'Saved as a draft');
  expect((await players[0].view(id)).you.move.steps).toEqual([step > 0 ? 'right' : 'left']);
  await auditScreen(pages[0], 'turn-royale-large');
});
