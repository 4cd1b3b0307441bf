import { z } from 'zod';
import type { Game, Result, Seat } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { jsonBytes, MAX_MOVE_BYTES, MAX_TURN_BYTES } from '../engine/limits.ts';
import { listErrors, parseStrictly } from '../engine/parse.ts';
import { resultSchema } from '../engine/record.ts';
import { eventsSeenBy, movesSeenBy } from '../engine/secrecy.ts';
import type { PlayedTurn, Scenario } from '../engine/turn.ts';
import { demandPlainJson, demandSame, Fault } from './fault.ts';

/** The API publishes the schemas, as clients must write the first two and will read the others. */
export function checkSchemas({ schemas }: Game): void {
  const sides = { options: 'input', move: 'input', view: 'output', event: 'output' } as const;
  for (const name of ['options', 'move', 'view', 'event'] as const) {
    try {
      z.toJSONSchema(schemas[name], { io: sides[name] });
    } catch (cause) {
      throw new Fault(`schemas.${name} does not convert to JSON Schema: ${cause}`, { cause });
    }
  }
}

/** Options and moves are stored as parsed, and a replay parses them again. */
export function checkStorable(schema: z.ZodType, parsed: unknown, what: string): void {
  demandPlainJson(parsed, what);
  demandSame(parsed, fit(schema, parsed, what), `${what} must not change when parsed a second time`);
}

/** Returns the move as the server would seal it. */
export function checkMove(game: Game, state: unknown, seat: Seat, move: unknown, origin: string): unknown {
  const what = `The move ${brief(move)} from ${origin} for seat ${seat}`;
  const parsed = fit(game.schemas.move, move, what);
  checkStorable(game.schemas.move, parsed, what);
  const bytes = jsonBytes(parsed);
  if (bytes > MAX_MOVE_BYTES) throw new Fault(`${what} takes ${bytes} bytes; the limit is ${MAX_MOVE_BYTES}`);
  const why = game.whyIllegal(state, seat, parsed);
  if (why !== undefined) throw new Fault(`${what} is refused by whyIllegal: ${brief(why)}`);
  return parsed;
}

export function checkTurn({ game, seats }: Scenario, turn: PlayedTurn, viewers: readonly (Seat | null)[]): void {
  const { moves, events, state, result } = turn;
  if (!Array.isArray(events) || state === undefined)
    throw new Fault('setup, remove and resolve return {state, events}');
  const bytes = jsonBytes({ moves, events, state });
  if (bytes > MAX_TURN_BYTES) {
    throw new Fault(`The turn's moves, events and state take ${bytes} bytes; the limit is ${MAX_TURN_BYTES}`);
  }
  for (const event of events) {
    fit(game.schemas.event, event, `The event ${brief(event)}`);
    const sentence: unknown = game.describe?.(event, (seat) => `Seat ${seat}`) ?? '';
    if (typeof sentence !== 'string') throw new Fault(`describe returned ${brief(sentence)}, not a sentence`);
  }
  for (const viewer of viewers) {
    fit(game.schemas.view, game.view(state, viewer), `The view of ${nameOf(viewer)}`);
    for (const event of game.viewEvent ? eventsSeenBy(game, events, viewer) : []) {
      fit(game.schemas.event, event, `The event ${brief(event)} from viewEvent`);
    }
    for (const { move } of game.viewMove ? movesSeenBy(game, moves, viewer) : []) {
      if (move !== null) fit(game.schemas.move, move, `The move ${brief(move)} from viewMove`);
    }
  }
  checkSeats(turn, seats);
  if (!result) return;
  checkResult(result, seats);
  for (let seat = 0; seat < seats && game.loadout; seat++) {
    fit(z.record(z.string(), z.string()), game.loadout(state, seat), `The loadout of seat ${seat}`);
  }
}

export function nameOf(viewer: Seat | null): string {
  return viewer === null ? 'a spectator' : `seat ${viewer}`;
}

function checkSeats({ playing, toMove, removed, result }: PlayedTurn, seats: number): void {
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  if (!isSubset(playing, everyone)) throw new Fault(`playing must list seats, each once, not ${brief(playing)}`);
  if (!isSubset(toMove, playing)) throw new Fault(`toMove must list playing seats, each once, not ${brief(toMove)}`);
  const stayed = removed.find(({ seat }) => playing.includes(seat));
  if (stayed) throw new Fault(`Seat ${stayed.seat} is still playing after remove took it out`);
  if (!result && playing.length === 0) throw new Fault('Nobody is playing, but there is no result');
}

function checkResult(result: Result, seats: number): void {
  const what = `The result ${brief(result)}`;
  fit(resultSchema, result, what);
  const { ranks, winners, draw } = result;
  if (ranks.length !== seats) throw new Fault(`${what} must rank all ${seats} seats`);
  if (ranks.some((rank) => rank !== 1 + ranks.filter((other) => other < rank).length)) {
    throw new Fault(`${what} must give each seat 1 plus the number of players who did better`);
  }
  const first = ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
  if (!isSubset(winners, first)) throw new Fault(`${what} must have winners of rank 1, each once`);
  if (draw && winners.length > 0) throw new Fault(`${what} is a draw, so it must have no winners`);
}

function isSubset(some: readonly Seat[], all: readonly Seat[]): boolean {
  return new Set(some).size === some.length && some.every((seat) => all.includes(seat));
}

function fit(schema: z.ZodType, value: unknown, what: string): unknown {
  const parsed = parseStrictly(schema, value);
  if (parsed.errors) throw new Fault(`${what} does not fit its schema: ${listErrors(parsed.errors)}`);
  return parsed.value;
}
