import { expect } from 'vitest';
import { createWorld } from '../../support/world.ts';
import { openHome, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { giveName } from '../support/campaign.ts';
import { linkMailedTo } from '../support/mail.ts';
import { press, waitForText } from '../support/page.ts';

test('a host sets up a private match, and friends come by link and by mail', async () => {
  const { world, visit } = await startApp();
  const host = await visit('/#/games/battle-royale');
  await host.getByLabel('Seats').fill('3');
  await host.getByLabel('Time for a turn').selectOption('daily');
  await host.getByText('House rules').click();
  await host.getByLabel('Endurance').fill('33');
  await auditScreen(host, 'new-match');
  await press(host, 'Create the match');
  await giveName(host, 'Ada');

  const friend = await visit(await host.getByLabel('Invitation link').inputValue(), { viewport: PHONE });
  await press(friend, 'Take a seat');
  await giveName(friend, 'Grace');
  await waitForText(host, 'Waiting for 1 more player');
  await host.getByLabel('By handle or mail').fill('joan@example.com');
  await press(host, 'Invite');
  await auditScreen(host, 'lobby');

  const mailed = await visit(await linkMailedTo(world, 'joan@example.com'));
  await giveName(mailed, 'Joan');
  await press(mailed, 'Take a seat');
  expect(mailed.url()).not.toContain('emailCode');
  await waitForText(host.getByRole('list', { name: 'Who is ready' }), 'Joan');
  await friend.getByRole('img', { name: 'Fatigue 0, health 33 of 33' }).first().waitFor();

  expect(host.url()).toContain('inviteCode=');
  const stranger = await visit(host.url().split('?')[0]);
  await waitForText(stranger, 'This match is private');
  await auditScreen(stranger, 'dead-end');
});

test('settings that do not go together are explained, and the form keeps them', async () => {
  const { world, visit } = await startApp();
  const page = await visit('/#/games/battle-royale', { as: await world.player() });
  await page.getByLabel('Bots among them').fill('2');
  await page.getByLabel('Rankings').selectOption('yes');
  await press(page, 'Create the match');
  await waitForText(page.locator('.field', { hasText: 'Rankings' }).getByRole('alert'), /^A rated match needs/);
  expect(await page.getByLabel('Bots among them').inputValue()).toBe('2');
});

test.for([
  ['Rankings', 'A rated match, with no bots', { rated: true, options: { tiebreak: true } }],
  ['Tiebreak', 'Off', { options: { tiebreak: false } }],
  ['Extra time to watch each reveal', '3 seconds', { revealSeconds: 3 }],
  ['Time bank', 'Three turns of spare time', { timeBank: { seconds: 3 * 86_400, incrementSeconds: 0 } }],
])('the match has what was chosen for %s', async ([label, choice, expected]) => {
  const { page, openedMatch } = await openHome();
  await page.goto('/#/games/battle-royale');
  await page.getByText('House rules').click();
  await page.getByLabel(label).selectOption(choice);
  await press(page, 'Create the match');
  expect(await openedMatch()).toMatchObject(expected);
});

test.for(['Battle Royale', 'Turn Royale'])("every way to start %s leaves the API's defaults alone", async (name) => {
  const { page, openedMatch } = await openHome();
  const programmer = await (await createWorld()).player();
  const rulesOf = ({ options, revealSeconds, timeBank, resolve, missedTurnLimit, onMissedLimit }) => [
    options,
    revealSeconds,
    timeBank,
    resolve,
    missedTurnLimit,
    onMissedLimit,
  ];
  for (const [start, confirm] of [
    ['Play against bots'],
    ['Invite friends', 'Create the match'],
    ['Quick match', 'Find a match'],
  ]) {
    await page.goto('/#/');
    await page.getByRole('region', { name }).getByText(start).click();
    if (confirm) await press(page, confirm);
    const match = await openedMatch();
    const plain = await programmer.post('/v1/matches', { game: match.game, seats: match.seats });
    expect(rulesOf(match)).toEqual(rulesOf(plain.body));
  }
});
