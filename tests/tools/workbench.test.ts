import { expect, test } from 'vitest';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { play } from '../../tools/workbench/play.ts';
import { exampleGames } from '../support/examples.ts';

// Each example goes the way that `turnseal dev` takes it: bundled, loaded, and called through the time limit's wrapper.

const catalogues = new Map();

async function playFile(file, botTurns) {
  const catalogue = catalogues.get(file) ?? (await loadGames(file, false));
  catalogues.set(file, catalogue);
  return play({ catalogue, errors: [] }, { options: {}, seed: 'workbench', steps: [], botTurns });
}

test('the examples are found', () => {
  expect(exampleGames).toEqual(expect.arrayContaining(['examples/high-card.ts', 'examples/marches/game.ts']));
});

test.each(exampleGames)('the workbench opens %s, and bots finish it', async (file) => {
  expect(await playFile(file, 0)).toMatchObject({ errors: [], warnings: [], frame: { turn: 0 } });
  const { errors, frame } = await playFile(file, 1000);
  expect(errors).toEqual([]);
  expect(frame.played.result).not.toBeNull();
});

test('the workbench has the report of each seat, and of a spectator', async () => {
  const { perspectives } = (await playFile('examples/empire/game.ts', 0)).frame;
  const shipsAtVega = perspectives.map(({ report }) => /Vega +(\S+) +4 +Seat 0/.exec(report)[1]);
  expect(shipsAtVega).toEqual(['30', '?', '?']);
});

test('the workbench offers moves only for a game that lists them', async () => {
  const offered = async (file) => (await playFile(file, 0)).frame.perspectives[0].legal;
  expect(await offered('examples/high-card.ts')).toHaveLength(5);
  expect(await offered('examples/marches/game.ts')).toBeUndefined();
});
