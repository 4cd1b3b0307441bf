import { expect } from 'vitest';
import { DAY } from '../../../functions/platform/clock.ts';
import { ok } from '../../support/world.ts';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { button, dockOf, press, waitForText } from '../support/page.ts';

// The page's clock keeps running during a test, so each time is matched to within half a minute or so.

const BANKED = { names: ['Ada', 'Bo'], turnSeconds: 600, timeBank: { seconds: 1800 } };
const timerOf = (page) => page.getByRole('timer');

async function sealDefend(page) {
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await button(page, 'Sealed').waitFor();
}

async function openWithRivalAway() {
  const table = await openMatch({ ...BANKED, vacations: true });
  const { world, players } = table;
  ok(await players[1].put('/v1/me/vacation', { until: new Date(world.clock.now() + 7 * DAY).toISOString() }));
  await world.pass();
  await waitForText(table.page, 'Bo is on vacation');
  return table;
}

test("a player whose time has run out is told so, and is not shown the rival's time as their own", async () => {
  const { world, page } = await openWithRivalAway();
  await world.pass(2401_000);
  await page.reload();
  await waitForText(dockOf(page), 'Your time is up: the turn closes when Bo seals.');
  expect(await timerOf(page).textContent()).toMatch(/^\s*Time is up\s*$/);
  await auditScreen(page, 'time-up');
  await page.goto('/#/');
  await waitForText(page.getByRole('region', { name: 'Your turn' }), 'Time is up');
});

test("after a seal, the clock is the rival's, with their name", async () => {
  const { page } = await openWithRivalAway();
  expect(await timerOf(page).textContent()).toMatch(/^\s*(10:00|9:\d\d) bank 30:00$/);
  await sealDefend(page);
  await waitForText(timerOf(page), /^Bo: 7d 0h bank 30:00$/);
  await auditScreen(page, 'rival-clock');
});

test('free time and bank are shown apart, and the bank falls once the free time has gone', async () => {
  const { world, page } = await openMatch(BANKED, { clock: true });
  await waitForText(timerOf(page), /(10:00|9:\d\d) bank 30:00/);
  await waitForText(page.getByTitle('Ada: thinking'), '+30:00');
  await world.pass(900_000);
  await page.clock.fastForward(900_000);
  await waitForText(timerOf(page), / 0:00 bank 24:\d\d/);
  for (const name of ['Ada', 'Bo']) await waitForText(page.getByTitle(`${name}: thinking`), /\+24:\d\d/);
  await auditScreen(page, 'bank');
});

test('a withdrawal that would charge the bank asks first, and says how much', async () => {
  const { world, id, page, players, moveOf } = await openMatch(BANKED);
  await sealDefend(page);
  await press(page, 'Withdraw');
  await expect.poll(() => moveOf(0)).toBeNull();

  await world.pass(900_000);
  await page.reload();
  await sealDefend(page);
  await waitForText(page.getByTitle('Ada: ready'), /\+(25:00|24:[3-5]\d)/);
  await world.pass(120_000);
  await page.reload();
  await press(page, 'Withdraw');
  await waitForText(page.getByRole('dialog'), /It takes at least (1:59|2:[0-3]\d) from your time bank/);
  await press(page, 'Close');
  expect((await players[0].view(id)).you.ready).toBe(true);
  await press(page, 'Withdraw');
  await press(page, 'Withdraw it');
  await waitForText(page.getByTitle('Ada: thinking'), /\+(23:00|22:\d\d)/);
});
