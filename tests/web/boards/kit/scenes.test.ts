import { expect, test } from 'vitest';
import { scenesOf } from '../../../../web/boards/kit/scenes.ts';
import { createWorld, ok } from '../../../support/world.ts';
import { arena, combat, field } from '../../support/stories.ts';

const numbers = (things, ...keys) => things.map((thing) => keys.map((key) => thing[key]));

const bars = ({ fighters }) => numbers(fighters, 'id', 'alive', 'level', 'health', 'armour', 'ward', 'mana');

test.for([
  [{ game: 'battle-royale', bots: 5 }, arena, ({ players }) => numbers(players, 'alive', 'health', 'fatigue')],
  [{ game: 'turn-royale', bots: 9 }, field, ({ players, pips, safe }) => [players, numbers(pips, 'x', 'y'), safe]],
  [{ game: 'dice-combat', bots: 4 }, combat, bars],
  [{ game: 'dice-combat', bots: 2, options: { mode: 'quest' } }, combat, bars],
])('each reveal ends on the numbers that the server gives: %j', async ([settings, board, shown]) => {
  const world = await createWorld();
  const fixed = { seats: settings.bots + 1, turnSeconds: 10, missedTurnLimit: null, seed: '5e'.repeat(32) };
  const { path } = await world.match({ ...settings, ...fixed });
  await world.pass(3_600_000);
  const { turns, players } = ok(await world.anyone.get(`${path}/replay`));
  expect(turns.length).toBeGreaterThan(3);
  for (const turn of turns.slice(1)) {
    const scenes = scenesOf(board, players, turn, turns[turn.turn - 1]);
    expect(shown(scenes.at(-1).view), `turn ${turn.turn}`).toEqual(shown(turn.state));
    expect(scenes.flatMap(({ lines }) => lines).join()).not.toMatch(/undefined|NaN|A monster/);
  }
});
