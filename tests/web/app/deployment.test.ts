import { expect } from 'vitest';
import { startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { dockOf } from '../support/page.ts';

test("a match's page asks for the games and boards only after a deploy", async () => {
  const { deploy, startMatch } = await startApp({ host: 'process' });
  const { pages } = await startMatch(['Ada', 'Grace'], { game: 'high-card', turnSeconds: 86_400 });
  const [page] = pages;
  await dockOf(page).waitFor();
  async function reload() {
    await page.reload();
    await dockOf(page).waitFor();
    return page.evaluate(() => ({
      readsGames: performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/v1/games')),
      boards: performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/boards/index.js')).name,
    }));
  }
  const before = await reload();
  expect(before.readsGames).toBe(false);

  await deploy({ games: 'examples/high-card.ts' });
  const after = await reload();
  expect(after.readsGames).toBe(true);
  expect(after.boards).not.toBe(before.boards);
});
