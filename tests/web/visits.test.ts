import { expect } from 'vitest';
import { VISITS } from '../../bench/visits.ts';
import { startApp } from './support/app.ts';
import { newPage, PHONE, test } from './support/browser.ts';
import { addConfirmedAddress, linkMailedTo } from './support/mail.ts';
import { press, waitForText, waitForTurn } from './support/page.ts';
import { lineOf, openTab, stopClock } from './support/recorder.ts';

// The bill for slow games is worked out from the lists in bench/visits.ts. This test makes those visits in a browser,
// on the default stack, and counts at the gateway, so that the browser's cache works as it does for a player.

const DEFEND = { type: 'defend' };

test('the visits that the cost benchmark replays are those that the web app makes', async () => {
  const { world, requests } = await startApp({ host: 'lambda', limits: true });
  const [ada, ...others] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => world.player(name)));
  await addConfirmedAddress(world, ada, 'ada@example.com');
  const { id } = (await ada.post('/v1/matches', { game: 'battle-royale', seats: 4, turnSeconds: 86_400 })).body;
  for (const player of others) await player.post(`/v1/matches/${id}/join`);
  const othersMove = (turn) => Promise.all(others.map((player) => player.move(id, turn, DEFEND)));
  await ada.move(id, 1, DEFEND);
  await world.pass();
  world.mail.length = 0;
  await othersMove(1);

  const phone = await newPage({ viewport: PHONE, serviceWorkers: 'allow', clock: true });
  await stopClock(phone);

  /** Opens the turn's mail, reads what happened, thinks, chooses, seals, and closes the tab. */
  async function expectVisit(visit, turn, { isLast = false } = {}) {
    await world.pass(10 * 60_000);
    const link = await linkMailedTo(world, 'ada@example.com');
    world.mail.length = 0;
    if (isLast) await othersMove(turn);
    requests.length = 0;
    const tab = await openTab(phone.context(), link, requests);
    await tab.spend(10);
    await press(tab, 'Last turn');
    await tab.spend(5);
    await waitForText(tab, `What happened in turn ${turn - 1}`);
    await tab.keyboard.press('Escape');
    await tab.spend(visit.seconds - 30, 1000);
    await press(tab, 'Defend');
    await tab.spend(5);
    await press(tab, 'Seal move');
    await tab.spend(10);
    await (isLast ? waitForTurn(tab, turn + 1) : waitForText(tab, 'You can still change it'));
    await tab.close();
    const lines = requests.map((request) => lineOf(request, { id, turn }));
    // Requests that are sent together arrive in any order.
    expect.soft(lines.toSorted()).toEqual(visit.requests.toSorted());
    if (!isLast) await othersMove(turn);
  }

  await expectVisit(VISITS.first, 2);
  await expectVisit(VISITS.returning, 3);
  await expectVisit(VISITS.long, 4);
  await expectVisit(VISITS.last, 5, { isLast: true });
});
