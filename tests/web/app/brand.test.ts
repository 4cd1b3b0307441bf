import { expect } from 'vitest';
import { listen } from '../../client/serve.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { dockOf, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const backgroundOf = (element) => element.evaluate((it) => getComputedStyle(it).backgroundColor);

test.for([
  ['#ffff00', 'rgb(255, 255, 0)'],
  ['#000000', 'rgb(0, 0, 0)'],
  ['#ffffff', 'rgb(255, 255, 255)'],
  ['#0000ff', 'rgb(0, 0, 255)'],
])('the colour %s is the accent, and text keeps its contrast in both themes', async ([color, rgb]) => {
  const { startMatch } = await startApp({ host: 'process', brand: { name: 'Moon Games', color } });
  const { id, players, pages } = await startMatch(['Ada', 'Grace'], { game: 'battle-royale' });
  const [page] = pages;
  ok(await players[0].post(`/v1/matches/${id}/chat`, { text: 'Hello' }));
  ok(await players[1].put(`/v1/matches/${id}/votes/pause`));
  await waitForText(page, 'voted to pause');
  expect(await backgroundOf(dockOf(page).locator('.primary'))).toBe(rgb);
  await auditScreen(page, `brand-match-${color.slice(1)}`);
  await page.goto('/');
  await waitForText(page, 'with Grace');
  await auditScreen(page, `brand-home-${color.slice(1)}`);
});

test('the name and the logo replace ours, and a long name stays text and fits a phone', async () => {
  const pictures = await listen((_, response) =>
    response
      .writeHead(200, { 'content-type': 'image/svg+xml' })
      .end(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="30" fill="teal"/></svg>',
      ),
  );
  const name = `<i>"Moon" & $& ${'Games '.repeat(6)}</i>`;
  const { visit } = await startApp({ host: 'process', brand: { name, logo: `${pictures}/logo.svg` } });
  const page = await visit('/#/sign-in', { viewport: PHONE });
  const link = page.getByRole('banner').getByRole('link', { name, exact: true });
  await eventually(() => link.locator('img').evaluate((logo) => logo.naturalWidth)).toBe(90);
  await eventually(() => page.title()).toBe(`Sign in · ${name}`);
  expect(await page.content()).not.toContain('Turnseal');
  await auditScreen(page, 'brand-long');
});
