import type { Seat } from '../../../core/engine/game.ts';
import { HOUR, SECOND } from '../../platform/clock.ts';
import { idFrom } from '../../platform/ids.ts';
import { unavailable } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { type Match, matchIdOf, matchPartition } from '../record/match.ts';
import { type Ballot, type Edit, isOver, type SealedMove } from './ballot.ts';
import { readBallot } from './ballot-store.ts';
import { usualSeconds } from './deadline.ts';

// Every move pays for the whole ballot, so a large move is an item of its own. It is stored first, and counts once the
// ballot names it. The resolved turn has its own copy.

/** The most that the ballot holds of a move. Every match takes a move of this size. */
export const SMALL_MOVE_BYTES = 2048;

interface LargeMove extends Item {
  turn: number;
  json: string;
  storedAt: number;
}

export function largeMoveKey(matchId: string, id: string): Key {
  return { pk: matchPartition(matchId), sk: `move#${id}` };
}

/** What the ballot holds for a move. A repeat gets the same id, and the seed keeps an id in a log from telling anything. */
export function ballotFormOf(match: Match, turn: number, seat: Seat, json: string): SealedMove['move'] {
  return Buffer.byteLength(json) <= SMALL_MOVE_BYTES ? json : { id: idFrom(match.seed, 'move', turn, seat, json) };
}

/** Call this before any write that puts the edit in the ballot. It does nothing for a small move. */
export async function storeLargeMove(
  { table, clock }: Needs<'table' | 'clock'>,
  match: Match,
  { turn, sealed: { move }, json }: Edit,
): Promise<void> {
  if (typeof move !== 'object' || json === undefined) return;
  const storedAt = clock.now();
  const dueAt = storedAt + 2 * usualSeconds(match) * SECOND + HOUR;
  await table.put<LargeMove>({ ...largeMoveKey(match.id, move.id), turn, json, storedAt, dueAt }, []);
}

/**
 * Deletes a large move once its turn is over, whether it was played, replaced or never sealed. Until then a delayed
 * request could still seal it, so the job waits as long again.
 */
export async function expireLargeMove(
  services: Needs<'table' | 'clock' | 'readCoalescer'>,
  move: LargeMove,
): Promise<void> {
  const { table, clock } = services;
  const ballot = await readBallot(services, matchIdOf(move));
  if (!ballot || isOver(ballot) || ballot.turn > move.turn) await table.delete(move);
  else await table.put({ ...move, dueAt: 2 * clock.now() - move.storedAt }, []);
}

/** One seat's sealed move, or undefined if it has none. A large one is cached, since its player polls. */
export async function sealedMoveOf(
  services: Needs<'table' | 'cache'>,
  ballot: Ballot | undefined,
  seat: Seat,
): Promise<unknown> {
  const { cache } = services;
  const move = ballot?.moves[seat]?.move;
  if (!ballot || move === undefined) return undefined;
  if (typeof move === 'string') return JSON.parse(move);
  const key = `move#${ballot.pk}#${move.id}`;
  const json = cache.get<{ json: string }>(key)?.json ?? (await jsonOf(services, ballot, move));
  cache.set(key, { json }, json.length);
  return JSON.parse(json);
}

/** Every seat's sealed move, as JSON. It may take a read for each, so it is not for views. */
export async function sealedMoves(services: Needs<'table'>, ballot: Ballot): Promise<Map<Seat, string>> {
  const entries = Object.entries(ballot.moves).flatMap(([seat, { move }]) =>
    move === undefined ? [] : jsonOf(services, ballot, move).then((json) => [Number(seat), json] as const),
  );
  return new Map(await Promise.all(entries));
}

async function jsonOf({ table }: Needs<'table'>, ballot: Ballot, move: Required<SealedMove>['move']): Promise<string> {
  if (typeof move === 'string') return move;
  const stored = await table.get<LargeMove>(largeMoveKey(matchIdOf(ballot), move.id));
  if (!stored) throw unavailable('The turn ended while it was being read. Send this again.');
  return stored.json;
}

export function hasLargeMoves({ moves }: Ballot): boolean {
  return Object.values(moves).some(({ move }) => typeof move === 'object');
}
