import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { addConfirmedAddress, linkMailedTo } from '../support/mail.ts';
import { dockOf, messageBox, press, privateStorageOf, waitForText } from '../support/page.ts';

test("after another account's sign-in link, no tab and no storage holds the first account's draft or move", async () => {
  const { world, id, page, players } = await openMatch();
  await addConfirmedAddress(world, players[1], 'grace@example.com');
  await press(page, 'Attack Grace');
  await waitForText(page, 'Saved as a draft');
  await messageBox(page).fill('A secret plan');
  await page.evaluate(() => localStorage.setItem('turnseal.notices', '[{"text":"A secret of an earlier release"}]'));
  const traces = ['A secret', /type\W+attack/, players[0].id];
  for (const trace of traces) expect(await privateStorageOf(page)).toMatch(trace);

  await world.anyone.post('/v1/email-codes', { address: 'grace@example.com' });
  const tab = await page.context().newPage();
  await tab.goto(await linkMailedTo(world, 'grace@example.com'));
  await tab.getByRole('button', { name: /Grace/ }).click();
  await tab.getByRole('link', { name: 'Grace: your account' }).waitFor();
  await tab.goto(`/#/matches/${id}`);

  for (const each of [page, tab]) {
    await each.getByRole('button', { name: 'Attack Ada' }).waitFor();
    await waitForText(dockOf(each), 'Attack, defend');
    expect(await messageBox(each).inputValue()).toBe('');
  }
  const storage = await privateStorageOf(page);
  for (const trace of traces) expect(storage).not.toMatch(trace);
  await expect.poll(async () => (await players[0].get('/v1/me/sessions')).status).toBe(401);
});
