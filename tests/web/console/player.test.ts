import { expect } from 'vitest';
import { DAY, MINUTE } from '../../../functions/platform/clock.ts';
import { notifyingWorld, subscribe } from '../../support/notifications.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';
import { test } from '../support/browser.ts';
import { button, press, waitForNoText, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { changesIn, confirm, heading, openConsole, report, search, write } from './support.ts';

test('one box finds a player, a match or a report, and says why it cannot find a name', async () => {
  const world = await createWorld();
  const match = await world.match();
  const [first, second] = match.players;
  ok(await first.patch('/v1/me', { handle: 'first_one' }));
  const reportId = await report(first, match, await write(second, match, 'Hello'));
  const page = await openConsole(world);
  for (const [query, title] of [
    ['@First_One', 'Player 0'],
    [match.id, 'Battle Royale'],
    [` ${second.id} `, 'Player 1'],
    [`https://play.example.com/#/matches/${match.id}/replay?inviteCode=abc`, 'Battle Royale'],
    [reportId, 'Report'],
    [`https://play.example.com/#/players/${first.id}`, 'Player 0'],
    ['Player 1', 'Nothing found'],
  ]) {
    await search(page, query);
    await heading(page, title).waitFor();
  }
  await waitForText(page, 'Names are not unique');
  await page.goto(`/#/players/${match.id}`);
  await page
    .getByRole('alert')
    .filter({ hasText: /player/i })
    .waitFor();
});

test('an address that two accounts share lists them both', async () => {
  const world = await notifyingWorld();
  for (const name of ['Ada', 'Bo']) {
    await subscribe(world, await world.player(name), 'family@example.com');
    await world.pass(DAY);
  }
  const page = await openConsole(world);
  await search(page, 'family@example.com');
  await eventually(() => page.getByText('Has confirmed this address').count()).toBe(2);
  await page.getByRole('link', { name: 'Bo', exact: true }).click();
  await heading(page, 'Bo').waitFor();
});

test('a ban shows its end and can be lifted, and a deleted account can be banned', async () => {
  const world = await createWorld();
  const ada = await world.player('Ada');
  const page = await openConsole(world, `/players/${ada.id}`);
  await press(page, 'Ban');
  await page.getByLabel('For how long').selectOption('7 days');
  await confirm(page, 'Ban');
  await waitForText(page, 'Banned until 11 Jan 2027, 21:00');
  expect(outcome(await ada.post('/v1/matches', { game: 'battle-royale', seats: 2 }))).toBe('403 banned');

  world.clock.jump(MINUTE);
  await press(page, 'Lift the ban');
  await confirm(page, 'Lift the ban', 'A mistake & no more');
  await waitForNoText(page, 'Banned until');
  expect((await changesIn(world)).at(-1)).toMatchObject({ action: 'unban', why: 'A mistake & no more' });

  ok(await ada.delete('/v1/me'));
  await page.reload();
  await heading(page, 'Deleted account').waitFor();
  expect(await button(page, 'Mute').count()).toBe(0);
  await press(page, 'Ban');
  await page.getByLabel('For how long').selectOption('Until it is lifted');
  await confirm(page, 'Ban');
  await waitForText(page, 'Banned until it is lifted');
});
