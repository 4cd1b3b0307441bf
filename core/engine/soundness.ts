import { z } from 'zod';
import type { Game } from './game.ts';
import { TURN_SECONDS } from './limits.ts';
import { resultSchema, seatSchema } from './record.ts';

// The minimal checks that a server makes on what a game's functions return. `checkGame` makes the thorough ones.

/** A fault that the engine found in a game. Its message holds no match data, so it is safe to log. */
export class RulesFault extends Error {}

export const MAX_ROOM_NAME = 40;

const seatsSchema = z.array(seatSchema);
const talkSchema = z.object({
  rooms: z.record(z.string().min(1).max(MAX_ROOM_NAME), z.object({ read: seatsSchema, write: seatsSchema })),
  whispers: seatsSchema,
});

type Returned = Partial<Record<'state' | 'events' | 'playing' | 'toMove' | 'result' | 'talk', unknown>>;

export function assertSound(game: Game, seats: number, turn: Returned): void {
  const fault = whyUnsound(game, seats, turn);
  if (fault) throw new RulesFault(fault);
}

export function whyUnsound(game: Game, seats: number, turn: Returned): string | undefined {
  const areSeats = (list: unknown): boolean =>
    Array.isArray(list) && list.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < seats);
  if (turn.state === undefined || !Array.isArray(turn.events))
    return 'setup, remove and resolve return {state, events}';
  if (!areSeats(turn.playing)) return 'playing must return a list of seats';
  if (!areSeats(turn.toMove)) return 'toMove must return a list of seats';
  if (turn.result) {
    const { data: result } = resultSchema.safeParse(turn.result);
    if (!result) return 'result must return null, or {ranks, winners, draw, reason}';
    if (result.ranks.length !== seats) return `result must rank all ${seats} seats`;
    if (!areSeats(result.winners)) return 'result must list seats as its winners';
    const members = result.teams?.flat() ?? [];
    if (!areSeats(members) || new Set(members).size < members.length)
      return 'result must list a seat in one team at most';
  } else if (game.talk && !talkSchema.safeParse(turn.talk).success) {
    return `talk must return {rooms: {NAME: {read, write}}, whispers}, with lists of seats and names of 1 to ${MAX_ROOM_NAME} characters`;
  }
  return undefined;
}

/** The length of the turn that opens with `state`, in whole seconds and within the limits of any turn. */
export function turnLengthOf(game: Game, state: unknown, seconds: number): number {
  const length = game.turnLength ? game.turnLength(state, seconds) : seconds;
  if (!Number.isFinite(length)) throw new RulesFault('turnLength must return a number of seconds');
  return Math.min(TURN_SECONDS.max, Math.max(TURN_SECONDS.min, Math.round(length)));
}
