import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { ok } from '../../support/world.ts';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { holdRequests } from '../support/network.ts';
import { noticesOf, openNotices, press, waitForNoText, waitForText, waitForTurn } from '../support/page.ts';

test('a whisper, a resignation and an expired draw offer each show a notice', async () => {
  const { id, path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  await players[1].post(`${path}/chat`, { text: 'Truce?', to: 0 });
  await players[2].post(`${path}/resign`);
  await players[1].put(`${path}/votes/draw`);
  for (const text of ['Grace has whispered to you', 'Joan has resigned', 'voted to draw'])
    await waitForText(noticesOf(page), text);
  await openNotices(page);
  await press(page, 'Read');
  await waitForNoText(page, 'new message');
  await auditScreen(page, 'notices-open');
  await press(page, '2 notices in full');
  await auditScreen(page, 'notices');

  await page.goto('/');
  for (const player of players.slice(0, 2)) await player.move(id, 1, { type: 'defend' });
  await page.goto(`/#/matches/${id}`);
  await waitForText(page, 'The draw that was offered in turn 1 was not agreed.');
  expect(await page.getByText('new message').count()).toBe(0);
});

test('a vote that passed while the player was away is not said to have lapsed', async () => {
  const { id, path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  const extension = { seconds: 60, deadline: (await players[0].view(id)).deadline };
  ok(await players[1].put(`${path}/votes/extend`, extension));
  await waitForText(page, 'Grace voted to add 1 minute');
  await page.goto('/');
  expect(ok(await players[2].put(`${path}/votes/extend`, extension)).deadline).not.toBe(extension.deadline);
  for (const player of players) await player.move(id, 1, { type: 'defend' });
  await page.goto(`/#/matches/${id}`);
  await waitForTurn(page, 2);
  await page.getByRole('heading', { name: 'Turn 1' }).waitFor();
  expect(await noticesOf(page).textContent()).toBe('');
});

test('a resignation names its match, outlasts a reload, and stays closed once it is closed', async () => {
  const { path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Gus'] });
  await players[2].post(`${path}/resign`);
  await page.reload();
  await waitForText(noticesOf(page), 'Battle Royale with Grace and Gus Gus has resigned.');
  await openNotices(page);
  await press(page, 'Close this notice');
  await players[1].put(`${path}/votes/pause`);
  await page.reload();
  await waitForText(noticesOf(page), 'Grace voted to pause');
  expect(await noticesOf(page).textContent()).not.toContain('resigned');
});

test('the notice of a vacation goes when the vacation ends', async () => {
  const { world, page, players } = await openMatch({ vacations: true }, { clock: true });
  ok(await players[1].put('/v1/me/vacation', { until: new Date(world.clock.now() + 3_600_000).toISOString() }));
  await world.pass();
  await waitForText(noticesOf(page), 'Grace is on vacation until');
  await holdRequests(page, /\/(v1|health)/);
  await page.clock.fastForward(3_601_000);
  await waitForNoText(page, 'is on vacation');
});

test('the link to the next match goes when the player moves there on another device', async () => {
  const { world, page, players } = await openMatch({ turnSeconds: 1200 });
  const other = ok(await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 1200 }));
  ok(await (await world.player('Joan')).post(`/v1/matches/${other.id}/join`));
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForText(noticesOf(page), 'Battle Royale with Joan It is your turn there too.');
  ok(await (await secondDevice(world, players[0])).move(other.id, 1, { type: 'defend' }));
  await waitForNoText(page, 'It is your turn there too.');
});
