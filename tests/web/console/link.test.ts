import { expect } from 'vitest';
import { createWorld } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { newPage, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { heading, OPERATOR, runConsole } from './support.ts';

test('the link lets in one browser, in all its tabs, and leaves the address bar', async () => {
  const { link, url } = await runConsole(await createWorld());
  const page = await newPage();
  const response = await page.goto(link);
  expect(response.headers()['content-security-policy']).toContain("require-trusted-types-for 'script'");
  await waitForText(page, OPERATOR);
  expect(page.url()).toBe(`${url}/#/`);

  await page.reload();
  await waitForText(page, 'No server has been seen on this data.');
  const tab = await page.context().newPage();
  await tab.goto(link);
  await waitForText(tab, 'Nothing else needs attention');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['turnseal.console']);

  const stranger = await newPage();
  await stranger.goto(`${url}/#/audit`);
  await heading(stranger, 'Open the link that the console printed').waitFor();
  await stranger.goto(link);
  await heading(stranger, 'This link no longer works').waitFor();
  await auditScreen(stranger, 'console-used-link');
});

test('the page says that the console has stopped, then that it was restarted, and takes the new link', async () => {
  const world = await createWorld();
  const first = await runConsole(world);
  const page = await newPage();
  await page.goto(first.link);
  await waitForText(page, 'Not played in these 30 days');
  await waitForText(page, 'Nothing else needs attention');

  await first.stop();
  await page.getByRole('link', { name: 'Audit log' }).click();
  await heading(page, 'The console has stopped').waitFor();

  const second = await runConsole(world, Number(new URL(first.url).port));
  await press(page, 'Try again');
  await heading(page, 'The console was restarted').waitFor();
  await page.goto(second.link);
  await waitForText(page, 'Nothing else needs attention');
});
