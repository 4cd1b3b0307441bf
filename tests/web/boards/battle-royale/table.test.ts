import { openMatch, startApp } from '../../support/app.ts';
import { auditScreen } from '../../support/audit.ts';
import { test } from '../../support/browser.ts';
import { press, waitForText } from '../../support/page.ts';

test('the family theme shows its own cards', async () => {
  const { pages } = await (await startApp()).startMatch(['Ada'], {
    game: 'battle-royale',
    bots: 3,
    options: { theme: 'family' },
  });
  await waitForText(pages[0], 'Pool Noodle');
  await auditScreen(pages[0], 'family');
});

test('an attack that would exhaust warns first, and two Sams differ in the chat and its dialog', async () => {
  const { path, page, players } = await openMatch({ names: ['Ada', 'Sam', 'Sam'], options: { endurance: 3 } });
  await press(page, 'Attack and fall: Sam (3)');
  await waitForText(page, 'Exhaust yourself to attack Sam (3)');
  await auditScreen(page, 'exhausting');
  await players[1].post(`${path}/chat`, { text: 'Not me' });
  await press(page, 'Block or report');
  await waitForText(page.getByRole('dialog'), 'Block or report Sam (2)');
});
