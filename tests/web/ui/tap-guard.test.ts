import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { button, noticesOf, press, waitForText, waitForTurn } from '../support/page.ts';
import { doubleTap } from '../support/tap-guard.ts';

const openGuardedMatch = (settings) => openMatch(settings, { tapGuard: true });

test('a double tap on Seal plays one turn', async () => {
  const { id, page, players } = await openGuardedMatch({ game: 'turn-royale', names: ['Ada'], seats: 2, bots: 1 });
  await doubleTap(button(page, 'Seal move'), () => waitForTurn(page, 2));
  await page.locator('.pad [aria-disabled=false]').first().click();
  await waitForText(page, 'Saved as a draft');
  expect((await players[0].view(id)).turn).toBe(2);
});

test('a double tap on Agree does not reach the draw that slides under it, which asks first anyway', async () => {
  const { id, path, page, players } = await openGuardedMatch();
  await players[1].put(`${path}/votes/draw`);
  await waitForText(page, 'voted to draw');
  await players[1].put(`${path}/votes/pause`);
  await doubleTap(noticesOf(page).getByRole('status').filter({ hasText: 'pause' }).getByText('Agree'), () =>
    waitForText(page, 'Paused until'),
  );
  expect(await page.getByRole('dialog').count()).toBe(0);
  await press(page, 'Agree');
  await waitForText(page, 'Agree to a draw?');
  expect((await players[0].view(id)).status).toBe('paused');
});

test('a kick and a cancellation ask first, and a double tap does not answer', async () => {
  const { id, page, players } = await openGuardedMatch({ names: ['Ada', 'Grace', 'Joan'], seats: 5 });
  await doubleTap(button(page, 'Remove Grace'), () => page.getByRole('dialog').waitFor());
  await waitForText(page.getByRole('dialog'), 'Remove Grace?');
  await doubleTap(button(page, 'Remove them'), () => waitForText(page, 'Waiting for 3 more players'));
  await press(page, 'Cancel the match');
  await press(page, 'Close');
  expect(await players[0].view(id)).toMatchObject({ status: 'waiting', players: [{ name: 'Ada' }, { name: 'Joan' }] });
});
