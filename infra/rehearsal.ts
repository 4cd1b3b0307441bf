import type { Game } from '../core/engine/game.ts';
import { throughJson } from '../core/engine/json.ts';
import { playableOptions, playableSeats } from '../core/engine/playable.ts';
import { type PlayedTurn, playTurn, setUp } from '../core/engine/turn.ts';
import { seenTurnOf, storyOf } from '../core/engine/words.ts';

const TURNS = 3;
const SEED = '0'.repeat(64);

/** Plays the start of a match, so that code which runs only in play has run. Returns all that happened, as JSON. */
export function rehearse(game: Game): string {
  const [seats = game.seats.min] = playableSeats(game, {});
  const scenario = { game, seats, seed: SEED, options: playableOptions(game, seats, {}) };
  const record: unknown[] = [];
  let previous: PlayedTurn | undefined;
  let last = setUp(scenario);
  for (let turn = 1; ; turn++) {
    const seen = seenTurnOf(game, last, previous, 0);
    record.push(last, seen, storyOf(game, seats, seen));
    if (last.result || turn > TURNS) return JSON.stringify(record);
    previous = last;
    // One bot is enough, and the other seats make the default move.
    last = playTurn(scenario, throughJson(last.state), { turn, sealed: new Map(), bots: last.toMove.slice(0, 1) });
  }
}
