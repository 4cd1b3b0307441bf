import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInGames, verifyReplay } from '../../../core/index.ts';
import { pinPath } from '../../../scripts/pins.ts';

test.each(builtInGames)('$id version $rulesVersion plays as it did when it was pinned', (game) => {
  expect(existsSync(pinPath(game)), `No pin yet. Record one: npm run pin -- ${game.id}`).toBe(true);
  const verdict = verifyReplay(JSON.parse(readFileSync(pinPath(game), 'utf8')), [game]);
  expect(verdict.message, 'Changed rules need a new rulesVersion, with the old one still listed').toBeUndefined();
});

test('every version that was pinned is still listed', () => {
  const pins = readdirSync('tests/fixtures/replays').map((name) => `tests/fixtures/replays/${name}`);
  expect(builtInGames.map(pinPath)).toEqual(expect.arrayContaining(pins));
});
