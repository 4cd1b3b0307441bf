import { z } from 'zod';
import type { Game, Result, Scenario, Seat } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { jsonBytes, MAX_TURN_BYTES, moveBytesFor, TURN_SECONDS } from '../engine/limits.ts';
import { listErrors, parseStrictly } from '../engine/parse.ts';
import { resultSchema } from '../engine/record.ts';
import { assertSound, turnLengthOf } from '../engine/soundness.ts';
import type { PlayedTurn } from '../engine/turn.ts';
import { assertPlainJson, assertSame, Fault } from './fault.ts';
import { callPure } from './purity.ts';

/** The API publishes each schema as JSON Schema, so each must convert. */
export function checkSchemas({ schemas }: Game): void {
  for (const name of ['options', 'move', 'entry', 'grant', 'amendment', 'view', 'event'] as const) {
    const schema: z.ZodType | undefined = schemas[name];
    try {
      if (schema) z.toJSONSchema(schema, { io: name === 'view' || name === 'event' ? 'output' : 'input' });
    } catch (cause) {
      throw new Fault(`schemas.${name} does not convert to JSON Schema: ${cause}`, { cause });
    }
  }
}

/** Options, entries, moves and amendments are stored parsed, and a replay parses them again. So parsing must be idempotent. */
export function checkStorable(schema: z.ZodType, parsed: unknown, what: string): void {
  assertPlainJson(parsed, what);
  assertSame(parsed, parseOrFail(schema, parsed, what), `${what} must not change when parsed a second time`);
}

/** Returns the move as the server would seal it. */
export function checkMove(
  { game, seats }: Scenario,
  state: unknown,
  seat: Seat,
  move: unknown,
  origin: string,
): unknown {
  const what = `The move ${brief(move)} from ${origin} for seat ${seat}`;
  const parsed = parseOrFail(game.schemas.move, move, what);
  checkStorable(game.schemas.move, parsed, what);
  const [bytes, limit] = [jsonBytes(parsed), moveBytesFor(seats)];
  if (bytes > limit) throw new Fault(`${what} takes ${bytes} bytes; with ${seats} seats the limit is ${limit}`);
  const why = game.whyIllegal(state, seat, parsed);
  if (why !== undefined) throw new Fault(`${what} is refused by whyIllegal: ${brief(why)}`);
  return parsed;
}

export function checkTurn({ game, seats }: Scenario, turn: PlayedTurn, viewers: readonly (Seat | null)[]): void {
  const { events, state, result } = turn;
  if (!Array.isArray(events) || state === undefined)
    throw new Fault('setup, remove and resolve return {state, events}');
  checkSize(turn);
  for (const event of events) {
    parseOrFail(game.schemas.event, event, `The event ${brief(event)}`);
    const sentence: unknown = game.describe?.(event, (seat) => `Seat ${seat}`) ?? '';
    if (typeof sentence !== 'string') throw new Fault(`describe returned ${brief(sentence)}, not a sentence`);
  }
  for (const viewer of viewers) {
    parseOrFail(game.schemas.view, game.view(state, viewer), `The view of ${nameOf(viewer)}`);
    checkVisibility(game, turn, viewer);
  }
  checkSeats(turn, seats);
  if (!result) {
    checkHooks(game, turn, seats);
    return;
  }
  checkResult(result, seats);
  assertSound(game, seats, turn);
  for (let seat = 0; seat < seats && game.loadout; seat++) {
    parseOrFail(z.record(z.string(), z.string()), game.loadout(state, seat), `The loadout of seat ${seat}`);
  }
}

/** The turn of an upgrade is stored with the states of both versions. */
export function checkSize({ moves, events, state, upgrade }: PlayedTurn): void {
  const bytes = jsonBytes({ moves, events, state, upgrade });
  const what = `The turn's moves, events and ${upgrade ? 'two states' : 'state'}`;
  if (bytes > MAX_TURN_BYTES) throw new Fault(`${what} take ${bytes} bytes; the limit is ${MAX_TURN_BYTES}`);
}

export function nameOf(viewer: Seat | null): string {
  return viewer === null ? 'a spectator' : `seat ${viewer}`;
}

/** `viewEvent` and `viewMove` must be pure, and return null or a value that fits its schema. */
function checkVisibility(game: Game, { moves, events, state, wasSecret }: PlayedTurn, viewer: Seat | null): void {
  if (game.viewEvent) {
    const seen = callPure('viewEvent', { events, state }, (it) =>
      it.events.map((event) => game.viewEvent?.(event, viewer, it.state)),
    );
    for (const event of seen)
      if (event !== null) parseOrFail(game.schemas.event, event, `The event ${brief(event)} from viewEvent`);
  }
  if (game.viewMove && !wasSecret) {
    const seen = callPure('viewMove', { moves: moves.filter(({ seat }) => seat !== viewer), state }, (it) =>
      it.moves.map(({ move, seat }) => game.viewMove?.(move, seat, viewer, it.state)),
    );
    for (const move of seen)
      if (move !== null) parseOrFail(game.schemas.move, move, `The move ${brief(move)} from viewMove`);
  }
}

function checkSeats({ playing, toMove, removed, result }: PlayedTurn, seats: number): void {
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  if (!isSubset(playing, everyone)) throw new Fault(`playing must list seats, each once, not ${brief(playing)}`);
  if (!isSubset(toMove, playing)) throw new Fault(`toMove must list playing seats, each once, not ${brief(toMove)}`);
  const stayed = removed.find(({ seat }) => playing.includes(seat));
  if (stayed) throw new Fault(`Seat ${stayed.seat} is still playing after remove took it out`);
  if (!result && playing.length === 0) throw new Fault('Nobody is playing, but there is no result');
}

function checkHooks(game: Game, turn: PlayedTurn, seats: number): void {
  const { state, talk } = turn;
  assertSound(game, seats, turn);
  if (game.secretTurn) parseOrFail(z.boolean(), game.secretTurn(state), 'What secretTurn returned');
  const length = game.turnLength?.(state, game.turnSeconds) ?? game.turnSeconds;
  if (!(length >= TURN_SECONDS.min && length <= TURN_SECONDS.max)) {
    throw new Fault(`turnLength must return ${TURN_SECONDS.min} to ${TURN_SECONDS.max} seconds, not ${brief(length)}`);
  }
  turnLengthOf(game, state, game.turnSeconds);
  const named = [
    ...Object.values(talk?.rooms ?? {}).flatMap(({ read, write }) => [...read, ...write]),
    ...(talk?.whispers ?? []),
  ];
  if (named.some((seat) => seat >= seats)) throw new Fault(`talk must list only seats below ${seats}: ${brief(talk)}`);
}

function checkResult(result: Result, seats: number): void {
  const what = `The result ${brief(result)}`;
  parseOrFail(resultSchema, result, what);
  const { ranks, winners, draw } = result;
  if (ranks.length !== seats) throw new Fault(`${what} must rank all ${seats} seats`);
  if (ranks.some((rank) => rank !== 1 + ranks.filter((other) => other < rank).length)) {
    throw new Fault(`${what} must give each seat 1 plus the number of players who did better`);
  }
  const first = ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
  if (!isSubset(winners, first)) throw new Fault(`${what} must have winners of rank 1, each once`);
  if (draw && winners.length > 0) throw new Fault(`${what} is a draw, so it must have no winners`);
  const isSplit = (team: Seat[]): boolean => new Set(team.map((seat) => ranks[seat])).size !== 1;
  if (result.teams?.some(isSplit)) throw new Fault(`${what} must give all the seats of a team one rank`);
}

function isSubset(some: readonly Seat[], all: readonly Seat[]): boolean {
  return new Set(some).size === some.length && some.every((seat) => all.includes(seat));
}

export function parseOrFail(schema: z.ZodType, value: unknown, what: string): unknown {
  const parsed = parseStrictly(schema, value);
  if (parsed.errors) throw new Fault(`${what} does not fit its schema: ${listErrors(parsed.errors)}`);
  return parsed.value;
}
