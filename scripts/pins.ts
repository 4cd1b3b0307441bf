import { randomMove } from '../core/engine/bots.ts';
import { commitmentOf } from '../core/engine/dice.ts';
import type { Game, Scenario } from '../core/engine/game.ts';
import { playableOptions, playableSeats } from '../core/engine/playable.ts';
import type { Replay, ResolvedTurn } from '../core/engine/record.ts';
import { type Orders, type PlayedTurn, playTurn, setUp } from '../core/engine/turn.ts';
import { matchSeed } from '../core/simulation/seed.ts';

const SEATS = 4;
const SOME_TIME = '2000-01-01T00:00:00.000Z';

/** From the project's root. */
export function pinPath({ id, rulesVersion }: Game): string {
  return `tests/fixtures/replays/${id}-v${rulesVersion}.json`;
}

/**
 * A match that touches much of the rules in few turns. Even seats are bots and odd ones play at random; in
 * turn 2 the odd seats miss the deadline, and in turn 3 one of them resigns.
 */
export function recordMatch(game: Game): Replay {
  const seats = playableSeats(game, {}).reduce((best, next) => (next <= SEATS ? next : best));
  const options = playableOptions(game, seats, {});
  const seed = matchSeed(game.id, game.rulesVersion);
  const scenario = { game, options, seats, seed };
  let last = setUp(scenario);
  const turns = [recordOf(game, 0, last)];
  while (!last.result) {
    last = playTurn(scenario, last.state, ordersFor(scenario, last, turns.length));
    turns.push(recordOf(game, turns.length, last));
  }
  return {
    format: 'turnseal-replay',
    formatVersion: 2,
    matchId: 'pin',
    game: game.id,
    rulesVersion: game.rulesVersion,
    options,
    seats,
    players: Array.from({ length: seats }, (_, seat) => ({ seat, playerId: null, name: null, bot: isBot(seat) })),
    seedCommitment: commitmentOf(seed),
    seed,
    result: last.result,
    turns,
  };
}

function isBot(seat: number): boolean {
  return seat % 2 === 0;
}

function ordersFor(scenario: Scenario, { state, toMove, playing }: PlayedTurn, turn: number): Orders {
  const punctual = turn === 2 ? [] : toMove.filter((seat) => !isBot(seat));
  const resigner = turn === 3 ? playing.findLast((seat) => !isBot(seat)) : undefined;
  return {
    turn,
    sealed: new Map(punctual.map((seat) => [seat, randomMove(scenario, state, seat, turn)])),
    bots: toMove.filter(isBot),
    removed: resigner === undefined ? [] : [{ seat: resigner, reason: 'resigned' }],
  };
}

function recordOf(game: Game, turn: number, { moves, removed, events, state }: PlayedTurn): ResolvedTurn {
  const missed = moves.some(({ source }) => source === 'default');
  const trigger = turn === 0 ? 'start' : missed ? 'deadline' : 'ready';
  const deadline = turn === 0 ? null : SOME_TIME;
  return { turn, trigger, deadline, resolvedAt: SOME_TIME, moves, removed, events, state: game.view(state, null) };
}
