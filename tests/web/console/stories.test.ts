import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../functions/platform/clock.ts';
import { say } from '../../support/games.ts';
import { follow, mailedMatch, notifyingWorld, signInMail, startMatch, subscribe } from '../../support/notifications.ts';
import { ok, outcome } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { button, press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { changesIn, confirm, heading, OPERATOR, openConsole, panel, report, rowsOf, search, write } from './support.ts';

// The three requests that support gets most, each answered from the first page on.

test('"my move was lost": an address leads to the timeline of the move, which never shows a sealed one', async () => {
  const world = await notifyingWorld();
  const { id, path, players } = await mailedMatch(world);
  const [ada] = players;
  await world.pass(HOUR);
  ok(await ada.move(id, 1, say('first-thought')));
  await world.pass(HOUR);
  ok(await ada.move(id, 1, say('second-thought')));
  await world.pass(HOUR);
  ok(await ada.delete(`${path}/turns/1/move`));
  await world.pass(DAY - 2 * HOUR);
  expect(outcome(await ada.move(id, 1, say('too-late')))).toBe('409 turn-closed');
  ok(await ada.move(id, 2, say('still-sealed')));

  const page = await openConsole(world);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await search(page, 'seat0@example.com');
  await heading(page, 'Ada').waitFor();
  await page.getByRole('link', { name: 'Trace a move' }).click();
  await waitForText(page, "The seat's move is sealed");
  expect(await page.content()).not.toContain('still-sealed');

  await page.getByRole('link', { name: 'Turn 1' }).click();
  await waitForText(panel(page, 'Summary'), /default move was played. Its player withdrew their move/);
  expect(page.url()).toContain(`/#/matches/${id}/turns/1/seats/0`);
  expect(await rowsOf(panel(page, 'Timeline')).allTextContents()).toEqual(
    [
      /^The turn opened 4 Jan 2027, 21:00:00$/,
      /^The notice “Turn opened” by mail was sent/,
      /^A move arrived from an app Replaced.*signed in as a guest4 Jan 2027, 22:00:00$/,
      /^A move arrived from an app Withdrawn.*23:00:00$/,
      /^The move was withdrawn.*5 Jan 2027, 0?0:00:00$/,
      /^The notice “Turn reminder” by mail was sent/,
      /^The turn closed, because its deadline had passed 5 Jan 2027, 21:00:00$/,
      /^The turn resolved/,
      /^A request was refused, because the turn had closed.*22:00:00$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  await auditScreen(page, 'console-trace');

  await page.getByLabel('Show exact times').check();
  await waitForText(panel(page, 'Timeline'), /^2027-01-04T13:00:00\.\d{3}Z$/);
  expect(requested.filter((url) => url.includes('example.com'))).toEqual([]);
});

test('"this player is abusive": the report shows the chat round it, and everything is done from there', async () => {
  const world = await notifyingWorld();
  const match = await startMatch(world, () => {}, { names: ['Ada', 'Rude Name', 'Cy'] });
  const [ada, rude, cy] = match.players;
  ok(await rude.patch('/v1/me', { handle: 'rude_handle' }));
  await write(ada, match, 'Good luck');
  const insult = await write(rude, match, 'You are a fool');
  await write(rude, match, 'A secret plan', { to: 2 });
  await write(rude, match, 'And a coward');
  await report(ada, match, insult, 'Insults');

  const page = await openConsole(world);
  await panel(page, 'Open reports').getByRole('link', { name: 'You are a fool' }).click();
  const messages = panel(page, 'Conversation').locator('.bubble');
  await eventually(() => messages.allTextContents()).toEqual(['Good luck', 'You are a fool', 'And a coward']);
  await waitForText(panel(page, 'Reported by'), 'Insults');
  await auditScreen(page, 'console-report');

  async function act(action, why) {
    world.clock.jump(MINUTE);
    await confirm(page, action, why);
  }
  for (const text of ['And a coward', 'You are a fool']) {
    await press(rowsOf(page).filter({ hasText: text }), 'Remove');
    await act('Remove the message', 'Abuse');
  }
  await eventually(() => messages.allTextContents()).toEqual(['Good luck', 'The staff removed this message.']);
  expect(JSON.stringify(ok(await cy.get(`${match.path}/chat`)))).not.toMatch(/fool|coward/);

  await press(page, 'Mute');
  await page.getByLabel('For how long').selectOption('3 days');
  await page.getByLabel('What the player is told').fill('Be kind');
  await act('Mute', 'A second offence');
  await waitForText(panel(page, 'Author'), 'Muted a player for 3 days');
  const refusal = await rude.post(`${match.path}/chat`, { text: 'Again' });
  expect(refusal.body).toMatchObject({ code: 'muted', detail: expect.stringContaining('Be kind') });

  await press(page, 'Reset the name');
  await page.getByLabel('Take their handle away too').check();
  await act('Reset the name', 'An offensive name');
  expect(ok(await rude.get('/v1/me'))).toMatchObject({ needsName: true, handle: null });

  await press(page, 'Close the report');
  await act('Close the report', 'Dealt with');
  await button(page, 'Close the report').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Reports' }).click();
  await waitForText(page, 'No report is open.');
  await page.getByRole('link', { name: 'Closed' }).click();
  await waitForText(page, 'A removed message');

  expect((await changesIn(world)).map(({ action, why, by, via }) => `${action}: ${why}, ${by}, ${via}`)).toEqual(
    [
      'remove-message: Abuse',
      'remove-message: Abuse',
      'mute: A second offence',
      'reset-name: An offensive name',
      'close-report: Dealt with',
    ].map((change) => `${change}, ${OPERATOR}, console`),
  );
  await page.getByRole('link', { name: 'Audit log' }).click();
  await eventually(() => rowsOf(panel(page, 'Entries')).count()).toBe(5);
  await page.getByLabel('Show lookups too').check();
  await waitForText(page, 'Looked at a report');
  await auditScreen(page, 'console-audit');
});

test('"send me my data": the address shows whose it is, and what the page advises gets them their data', async () => {
  const world = await notifyingWorld();
  const ada = await world.player('Ada');
  await subscribe(world, ada, 'ada@example.com');

  const page = await openConsole(world);
  await search(page, 'Ada Lovelace <Ada@example.com>');
  await waitForText(panel(page, 'Channels'), 'ada@example.com');
  const [, route] = (await panel(page, 'Account').locator('code').textContent()).split(' ');
  await auditScreen(page, 'console-player');

  const signedIn = await follow(world, await signInMail(world, 'ada@example.com'));
  expect((await signedIn.get(route)).text).toContain(ada.id);
});
