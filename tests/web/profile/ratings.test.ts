import { expect } from 'vitest';
import { ratingKey } from '../../../functions/features/ratings/ratings.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { button, press, waitForText } from '../support/page.ts';
import { regionOf, winMatch } from '../support/profile.ts';

const DAY = 86_400_000;

test('each game has its plot, in words and as a table too, whether it has many points, one or none', async () => {
  const { world, visit } = await startApp();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  for (const [index, days] of [0, 9, 20, 4, 30, 12].entries()) {
    await world.pass(days * DAY);
    await winMatch(world, index % 3 === 2 ? [grace, ada] : [ada, grace], { rated: true });
  }
  await winMatch(world, [ada, grace], { rated: true, game: 'turn-royale' });
  await winMatch(world, [grace, ada], { rated: true, game: 'high-card' });
  // This is how release 0.2 stored a rating.
  await world.services.table.update(ratingKey(ada.id, 'high-card'), [['remove', 'history']], []);
  const { items } = ok(await world.anyone.get(`/v1/players/${ada.id}/rating-history`));
  const ratings = items.find(({ game }) => game === 'battle-royale').points.map(({ rating }) => rating);
  const page = await visit(`/#/players/${ada.id}`, { viewport: PHONE, locale: 'en-GB' });

  const plot = regionOf(page, 'Battle Royale').getByRole('img');
  expect(await plot.getAttribute('aria-label')).toBe(
    `A plot of 6 ratings, from ${ratings[0]} on 4 Jan 2027 to ${ratings[5]} on 20 Mar 2027. ` +
      `The lowest is ${Math.min(...ratings)}, and the highest ${Math.max(...ratings)}.`,
  );
  const dots = await plot
    .locator('circle')
    .evaluateAll((all) => all.map((dot) => dot.getBoundingClientRect().toJSON()));
  expect(dots.map(({ x }) => x)).toEqual(dots.map(({ x }) => x).sort((a, b) => a - b));
  expect(dots[2].y, 'a loss goes down').toBeGreaterThan(dots[1].y);

  expect(await regionOf(page, 'Turn Royale').locator('circle').count()).toBe(1);
  await waitForText(regionOf(page, 'High Card'), 'The plot starts with the next rated match.');
  expect(await button(page, 'Table of ratings in High Card').isDisabled()).toBe(true);
  await auditScreen(page, 'profile-ratings');

  await press(page, 'Table of ratings in Battle Royale');
  const cells = page.getByRole('dialog').locator('td:last-child');
  await cells.first().waitFor();
  expect((await cells.allTextContents()).map(Number)).toEqual(ratings.toReversed());
  await auditScreen(page, 'profile-rating-table');
});
