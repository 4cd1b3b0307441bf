import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { addConfirmedAddress } from '../support/mail.ts';
import { press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test("a channel's notices are chosen by group, and a group that is left alone keeps its finer choice", async () => {
  const { world, visit } = await startApp({ host: 'process', replyDomain: 'reply.example.com' });
  const ada = await world.player('Ada');
  await addConfirmedAddress(world, ada, 'ada@example.com');
  const channel = async () => ok(await ada.get('/v1/me/channels')).items[0];
  ok(await ada.patch(`/v1/me/channels/${(await channel()).id}`, { notices: ['turn.opened', 'match.finished'] }));

  const page = await visit('/#/account', { as: ada });
  await waitForText(page, 'You can move by replying');
  const choice = page.getByRole('group', { name: 'Notices for ada@example.com' });
  await choice.getByText('Gets some notices').click();
  expect(await choice.getByLabel('Results').evaluate((box) => box.indeterminate)).toBe(true);
  await choice.getByLabel('Your move').uncheck();
  await choice.getByLabel('Reminders').check();
  await auditScreen(page, 'notice-choice');
  await press(choice, 'Save notices');
  await eventually(async () => (await channel()).notices.sort()).toEqual(['match.finished', 'turn.reminder']);

  await page.reload();
  await choice.getByText('Gets some notices').click();
  for (const box of await choice.getByRole('checkbox').all()) await box.check();
  await press(choice, 'Save notices');
  await waitForText(choice, 'Gets all notices');
  expect((await channel()).notices).toBeNull();
});
