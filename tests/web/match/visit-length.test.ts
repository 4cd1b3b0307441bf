import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { PHONE, test } from '../support/browser.ts';
import { messageBox, noticesOf, press, waitForText, waitForTurn } from '../support/page.ts';
import { openTab, stopClock } from '../support/recorder.ts';

const DEFEND = { type: 'defend' };

/** Opens a match on Ada's phone. `before` may change the match first. */
async function openVisit(settings, before) {
  const { world, visit } = await startApp({ host: 'process', longPolling: false });
  const match = await world.match({ game: 'battle-royale', seats: 2, turnSeconds: 86_400, ...settings });
  await before?.(match, world);
  const phone = await visit('/icon.svg', { as: match.players[0], viewport: PHONE, clock: true });
  const log = [];
  const tab = await openTab(await stopClock(phone), `/#/matches/${match.id}`, log);
  await tab.spend(5);
  return { ...match, world, tab, sockets: () => log.filter(({ url }) => url === 'open').length };
}

async function seal(tab) {
  await press(tab, 'Defend');
  await tab.spend(1);
  await press(tab, 'Seal move');
  await tab.spend(2);
}

function setHidden(tab, hidden) {
  return tab.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.for([
  ['a fast match', { turnSeconds: 60 }],
  ['a match of ten-minute turns', { turnSeconds: 600 }],
  ['a daily match in its last hour', {}, (_, world) => world.pass(23.5 * 3_600_000)],
  ['a daily match with a seat on offer', {}, ({ path, players }) => players[1].put(`${path}/vacancy`)],
  ['a daily match with talk going on', {}, ({ path, players }) => players[1].post(`${path}/chat`, { text: 'Hi' })],
])('%s gets a socket at once', async ([, settings, before]) => {
  const { sockets } = await openVisit(settings, before);
  expect(sockets()).toBe(1);
});

test('a player who stays for two minutes learns what they missed, and then gets each change at once', async () => {
  const { id, path, players, tab, sockets } = await openVisit({ seats: 3 });
  ok(await players[1].post(`${path}/chat`, { text: 'Truce?', to: 0 }));
  ok(await players[1].put(`${path}/votes/draw`));
  await tab.spend(105, 5000);
  expect([sockets(), await noticesOf(tab).textContent()]).toEqual([0, '']);
  await tab.spend(15, 1000);
  for (const text of ['has whispered to you', 'voted to draw']) await waitForText(noticesOf(tab), text);

  for (const player of players) ok(await player.move(id, 1, DEFEND));
  ok(await players[2].post(`${path}/chat`, { text: 'Well played' }));
  await waitForTurn(tab, 2);
  await waitForText(tab, 'Well played');
  expect(sockets()).toBe(1);
});

test('a player who stays after sealing gets the next turn within twenty seconds', async () => {
  const { id, players, tab, sockets } = await openVisit();
  await seal(tab);
  ok(await players[1].move(id, 1, DEFEND));
  expect(sockets()).toBe(0);
  await tab.spend(22, 1000);
  await waitForTurn(tab, 2);
});

test('a move that ends the turn shows the outcome with no socket, though the others sealed after the page had read', async () => {
  const { id, players, tab, sockets } = await openVisit();
  ok(await players[1].move(id, 1, DEFEND));
  await seal(tab);
  await tab.spend(5);
  await waitForTurn(tab, 2);
  expect(sockets()).toBe(0);
});

test('a player who starts to write in the chat gets a socket at once', async () => {
  const { tab, sockets } = await openVisit();
  await messageBox(tab).focus();
  await tab.spend(2);
  expect(sockets()).toBe(1);
});

test('a hidden tab opens no socket until its player comes back', async () => {
  const { id, players, tab, sockets } = await openVisit();
  await seal(tab);
  await setHidden(tab, true);
  ok(await players[1].move(id, 1, DEFEND));
  await tab.spend(300, 20_000);
  expect(sockets()).toBe(0);
  await setHidden(tab, false);
  await tab.spend(2);
  await waitForTurn(tab, 2);
});

test('a tab that stays hidden still calls its player by its title', async () => {
  const { id, players, tab } = await openVisit();
  await seal(tab);
  await setHidden(tab, true);
  ok(await players[1].move(id, 1, DEFEND));
  expect(await tab.title()).not.toContain('Your turn');
  await tab.spend(620, 20_000);
  await tab.spend(3);
  expect(await tab.title()).toContain('Your turn');
});

test('the link to the next match needs no socket', async () => {
  const { tab, sockets } = await openVisit({}, async ({ players }) => {
    const { id } = ok(await players[1].post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 86_400 }));
    ok(await players[0].post(`/v1/matches/${id}/join`));
  });
  await seal(tab);
  await waitForText(noticesOf(tab), 'It is your turn there too.');
  expect(sockets()).toBe(0);
});
