import pLimit from 'p-limit';
import type { Seat } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import { findPlayer, playerIdOf } from '../../players/players.ts';
import { isBelow } from '../../store/store.ts';
import { isOpen, type Snapshot, statusOf, usesAliases } from '../ballot/snapshot.ts';
import { isParticipant, NOBODY, seatOf } from '../record/match.ts';
import { keyOnShelf, type Outcome, type PastMatch, SHELVES, shortIdOf } from '../record/past-matches.ts';
import { everyoneKnownTo, type Pointer, pointerKey } from '../record/pointers.ts';

/** Up to this many opponents each get a copy on a shelf of their own. The writes grow with the square of the seats. */
const MAX_SHELVED_OPPONENTS = 7;

const CONCURRENCY = 16;

type Filer = Needs<'table' | 'ttlCache' | 'clock'>;

/** Whether the match belongs in the player's lists. A lobby that quick match has dissolved is in nobody's. */
export function isListedFor({ match }: Snapshot, playerId: string): boolean {
  return isParticipant(match, playerId) && !match.movedTo;
}

/** How a player did against each other person who has a seat. It is empty for as long as aliases hide who they are. */
export function outcomesFor(snapshot: Snapshot, playerId: string): [playerId: string, Outcome][] {
  const own = seatOf(snapshot.match, playerId);
  if (own === null || usesAliases(snapshot)) return [];
  const result = snapshot.last?.result;
  function against(seat: Seat, ownSeat: Seat): Outcome {
    if (!result || result.teams?.some((team) => team.includes(seat) && team.includes(ownSeat))) return 'neither';
    const lead = (result.ranks[seat] ?? 0) - (result.ranks[ownSeat] ?? 0);
    return lead === 0 ? 'drew' : lead > 0 ? 'won' : 'lost';
  }
  return snapshot.match.playerIds.flatMap((id, seat): [string, Outcome][] =>
    seat === own || id === NOBODY ? [] : [[id, against(seat, own)]],
  );
}

/** Files everyone's pointer to a match that has ended. Idempotent. */
export async function fileMatch(services: Filer, snapshot: Snapshot): Promise<void> {
  await pLimit(CONCURRENCY).map(everyoneKnownTo(snapshot.match), async (playerId) => {
    const pointer = await services.table.get<Pointer>(pointerKey(playerId, snapshot.match));
    if (pointer) await filePointer(services, pointer, snapshot);
  });
}

/** For a match that has ended, or in which the player has no part. The pointer goes last, so a crash loses nothing. */
export async function filePointer(services: Filer, pointer: Pointer, snapshot: Snapshot | undefined): Promise<void> {
  const { table, clock } = services;
  const playerId = playerIdOf(pointer);
  // A deleted player's pointers are left for the erasure.
  if (!(await findPlayer(services, playerId))) return;
  const [first, ...copies] = filedAs(pointer, snapshot && isListedFor(snapshot, playerId) ? snapshot : undefined);
  // The first names the copies, so that deleting the match finds them.
  await table.put(first, []);
  await Promise.all(copies.map((copy) => table.put(copy, [])));
  const mayStillJoin = !snapshot || isOpen(snapshot);
  await table.delete<Pointer>(pointer, mayStillJoin ? [isBelow('joiningUntil', clock.now())] : []);
}

function filedAs(pointer: Pointer, snapshot: Snapshot | undefined): [PastMatch, ...PastMatch[]] {
  const { matchId, createdAt, isMaster } = pointer;
  const ending = !snapshot ? 'left' : statusOf(snapshot) === 'finished' ? 'finished' : 'cancelled';
  const on = (shelf: string, fields: Partial<PastMatch>): PastMatch => ({
    ...keyOnShelf(shelf, pointer),
    matchId,
    createdAt,
    over: true,
    ending,
    game: snapshot?.match.game,
    ...fields,
  });
  if (!snapshot) return [on(SHELVES.ending(ending), { isMaster })];

  const opponents = outcomesFor(snapshot, playerIdOf(pointer));
  const against = (some: typeof opponents): Partial<PastMatch> => ({
    outcomes: Object.fromEntries(some.map(([id, outcome]) => [shortIdOf(id), outcome])),
  });
  const everyone = against(opponents);
  const copies = new Map([[SHELVES.game(snapshot.match.game, ending), everyone]]);
  if (opponents.length > MAX_SHELVED_OPPONENTS) copies.set(SHELVES.crowd, everyone);
  else for (const opponent of opponents) copies.set(SHELVES.opponent(opponent[0]), against([opponent]));
  const first = on(SHELVES.ending(ending), {
    ...everyone,
    isMaster,
    isPublic: snapshot.match.visibility === 'public' || undefined,
    opponentIds: opponents.slice(0, MAX_SHELVED_OPPONENTS).map(([id]) => id),
    copies: [...copies.keys()],
  });
  return [first, ...[...copies].map(([shelf, fields]) => on(shelf, fields))];
}
