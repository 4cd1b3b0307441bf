import { onTestFinished } from 'vitest';
import { listAudit } from '../../../functions/features/staff/actions/overview.ts';
import { MINUTE } from '../../../functions/platform/clock.ts';
import { heartbeat } from '../../../functions/platform/uptime.ts';
import { startConsole } from '../../../tools/console/server.ts';
import { staffOf } from '../../support/staff.ts';
import { ok } from '../../support/world.ts';
import { newPage } from '../support/browser.ts';
import { button } from '../support/page.ts';
import { buildOnce } from '../support/server.ts';

export const OPERATOR = 'sam@laptop';

/** Runs a console on the world's data until the test ends, or `stop` is called. */
export async function runConsole(world, port = 0) {
  const settings = { port, operator: OPERATOR, store: 'turnseal-production', page: await buildOnce('web/console') };
  const running = await startConsole(world.services, settings);
  let stopped;
  const stop = () => (stopped ??= running.stop());
  onTestFinished(stop);
  return { link: running.link, url: new URL(running.link).origin, stop };
}

/** Opens a console's link in a new browser, while the server is up, and then goes to `address`. */
export async function openConsole(world, address, options) {
  await heartbeat(world.services, MINUTE);
  const { link, url } = await runConsole(world);
  const page = await newPage({
    baseURL: url,
    reducedMotion: 'reduce',
    timezoneId: 'Asia/Tokyo',
    locale: 'en-GB',
    ...options,
  });
  await page.goto(link);
  await heading(page, 'What needs attention').waitFor();
  if (address) await page.goto(`/#${address}`);
  return page;
}

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const panel = (page, name) => page.getByRole('region', { name, exact: true });
export const rowsOf = (scope) => scope.getByRole('listitem');

export async function search(page, query) {
  await page.getByLabel('Find a player, a match or a report').fill(query);
  await button(page, 'Find').click();
}

/** Answers the open dialog, and waits for it to go. */
export async function confirm(page, action, why = 'Ticket 12') {
  const field = page.getByRole('dialog').getByLabel('Why');
  await field.fill(why);
  await button(page.getByRole('dialog'), action).click();
  await field.waitFor({ state: 'detached' });
}

/** Returns the message's id. */
export async function write(player, match, text, fields) {
  return ok(await player.post(`${match.path}/chat`, { text, ...fields })).id;
}

/** Returns the report's id. */
export async function report(player, match, messageId, reason) {
  ok(await player.post(`${match.path}/chat/${messageId}/report`, { reason }));
  return `${match.id}.${messageId}`;
}

/** The entries of the audit log that changed something, oldest first. */
export async function changesIn(world) {
  const { items } = await listAudit.perform(staffOf(world), {});
  return items.reverse();
}
