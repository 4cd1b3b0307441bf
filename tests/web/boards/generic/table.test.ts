import { openMatch } from '../../support/app.ts';
import { test } from '../../support/browser.ts';

test("the generic board labels points with the players' names", async () => {
  const { page } = await openMatch({ game: 'high-card' });
  await page.getByRole('term').filter({ hasText: 'Grace' }).waitFor();
});
