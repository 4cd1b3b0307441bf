import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGame } from '../../core/testing/index.ts';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { temporaryFolder } from '../support/server.ts';

const guide = readFileSync('docs/own-game.md', 'utf8');
const source = readFileSync('examples/starter/game.ts', 'utf8');
const [listing, newRule] = [...guide.matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code]) => code);

/** Runs the starter's own test on its game, edited as the guide says. */
async function checkWith(old, replacement) {
  const file = join(await temporaryFolder(), 'game.ts');
  expect(source).toContain(old);
  writeFileSync(file, source.replace(old, replacement));
  const [game] = (await loadGames(file, false)).current;
  const body = readFileSync('examples/starter/game.test.ts', 'utf8').replace(/^import .*$/gm, '');
  let played;
  new Function('test', 'checkGame', 'game', body)(
    (_, run) => run(),
    (...args) => {
      played = checkGame(...args);
    },
    game,
  );
  return played;
}

test("the guide's listing is the starter's game, and its steps do what it says", async () => {
  expect(listing).toBe(source);
  expect(guide).toContain(`plays ${(await checkWith('points + 1', newRule)).matches} matches`);
  const { message } = await checkWith('purses[viewer ?? -1]', 'purses[0]').catch((error) => error);
  expect(guide).toContain(message.split('\n')[0]);
});
