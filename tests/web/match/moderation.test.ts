import { expect } from 'vitest';
import { resetName, setMute } from '../../../functions/features/accounts/sanctions.ts';
import { removeMessage } from '../../../functions/features/chat/moderation.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { messageBox, noticesOf, press, waitForNoText, waitForText } from '../support/page.ts';

const MUTED = 'You are muted, so you can play but cannot write to other players.';

/** A match of two, and a way to open it as the first player, who is about to write. */
async function startChat(config) {
  const { world, visit } = await startApp({ host: 'process', ...config });
  const { id, path, players } = await world.match({ turnSeconds: 86_400 });
  const [ada, bo] = players;
  async function open() {
    const page = await visit(`/#/matches/${id}`, { as: ada, viewport: PHONE, locale: 'en-GB', clock: true });
    await messageBox(page).focus();
    return page;
  }
  const say = async (text) => ok(await bo.post(`${path}/chat`, { text })).id;
  const remove = (messageId) => removeMessage(world.services, `${id}.${messageId}`);
  const mute = (terms) => setMute(world.services, ada.id, terms && { at: world.clock.now(), ...terms });
  return { world, visit, ada, open, say, remove, mute };
}

const logOf = (page) => page.getByRole('log', { name: 'Messages' });

test('a player who is muted while typing is told why and until when, and keeps their words', async () => {
  const { open, mute } = await startChat();
  const page = await open();
  await messageBox(page).fill('My side of it');
  await mute({ reason: '<b>Insults</b>', until: Date.parse('2035-03-04T20:30:00Z') });
  await press(page, 'Send');
  const told = `${MUTED} That ends on 5 Mar 2035, 05:30. The reason given: <b>Insults</b>`;
  await waitForText(page, told);
  await waitForText(page, 'Your message was not sent.');
  await auditScreen(page, 'chat-muted');

  await page.reload();
  await messageBox(page).focus();
  await waitForText(page, told);
  expect(await messageBox(page).inputValue()).toBe('My side of it');
  await mute(null);
  await press(page, 'Send');
  await waitForText(logOf(page), 'My side of it');
  await waitForNoText(page, MUTED);
});

test('the chat stops telling of a mute at its end', async () => {
  const { world, open, mute } = await startChat();
  await mute({ until: world.clock.now() + 120_000 });
  const page = await open();
  await waitForText(page, MUTED);
  await world.pass(130_000);
  await page.clock.fastForward(130_000);
  await waitForNoText(page, MUTED);
});

test('a player whose name is reset during a match stops seeing it, and is asked for another', async () => {
  const { world, ada, open } = await startChat();
  const page = await open();
  const account = (name) => page.getByRole('link', { name: `${name}: your account`, exact: true }).waitFor();
  await account(ada.name);
  await resetName(world.services, ada.id, {});
  await account('Player');
  await waitForNoText(page, ada.name);
  await press(noticesOf(page), 'Choose one');
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Continue');
  await account('Ada');
  await waitForNoText(page, 'Your account needs a name.');
});

test('a muted player, who cannot choose a name, can start a match without one', async () => {
  const { world, visit, ada, mute } = await startChat();
  await mute({});
  await resetName(world.services, ada.id, {});
  const page = await visit('/', { as: ada });
  await page.getByRole('link', { name: 'Player: your account' }).waitFor();
  await page
    .getByRole('button', { name: /^Play against bots/ })
    .first()
    .click();
  await page.waitForURL(/matches/);
  expect(await page.getByText('Your account needs a name.').count()).toBe(0);
});

test.for([true, false])('a removed message goes from an open chat within a minute (live: %s)', async (live) => {
  const { open, say, remove } = await startChat({ live });
  const old = await say('Rude at first');
  const page = await open();
  await waitForText(logOf(page), 'Rude at first');
  // The first message ends up beyond a usual page.
  for (const lines of [0, 20]) {
    for (let line = lines; line < lines + 20; line++) await say(`Line ${line}.`);
    await waitForText(logOf(page), `Line ${lines + 19}.`);
  }
  const recent = await say('Rude again');
  await waitForText(logOf(page), 'Rude again');
  await remove(old);
  await remove(recent);
  await page.clock.fastForward(61_000);
  await waitForNoText(logOf(page), 'Rude');
  expect(
    await logOf(page)
      .getByText(/^Line /)
      .count(),
  ).toBe(40);
});
