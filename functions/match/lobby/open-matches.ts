import pLimit from 'p-limit';
import { MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { limitOf } from '../../platform/limits.ts';
import { isProblem, problemKind, unknownVersion } from '../../platform/problem.ts';
import { untilWon } from '../../platform/retry.ts';
import type { Services } from '../../platform/services.ts';
import { playerPartition } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import { isOpen, isPlaying } from '../ballot/snapshot.ts';
import { follow } from '../play/mine.ts';
import { seatOf } from '../record/match.ts';
import { type Pointer, pointersOf } from '../record/pointers.ts';

export const tooManyMatches = problemKind(
  429,
  'too-many-matches',
  'You have as many open matches as a player may. Finish, resign or leave one first.',
);

/** Longer than any request, after which a reservation that a crash left behind no longer counts. */
const RESERVATION_LIFE = MINUTE;

const AT_ONCE = 16;

/** Counts the seats that a player is in the middle of taking, so that requests side by side cannot pass the limit. */
interface Seating extends Item {
  /** How many reservations were ever made. */
  made: number;
  /** Each is `matchId until nonce`. */
  reservations?: Set<string>;
}

/** Runs `seat`, which puts the player in this match, or throws `tooManyMatches` if their other matches fill the limit. */
export async function withRoomForMatch<Seated>(
  services: Services,
  playerId: string,
  matchId: string,
  seat: () => Promise<Seated>,
): Promise<Seated> {
  if (!services.config.limits) return seat();
  const spent = await untilWon(() => reserve(services, playerId, matchId));
  try {
    return await seat();
  } finally {
    // A reservation that cannot be given back lapses, so this must not fail a request that has its seat.
    await services.table.update<Seating>(seatingKey(playerId), [['exclude', 'reservations', spent]]).catch(() => false);
  }
}

/** Returns what to give back afterwards: this reservation, and any that have lapsed. */
async function reserve(services: Services, playerId: string, matchId: string): Promise<Set<string> | undefined> {
  const { table, clock, config } = services;
  const key = seatingKey(playerId);
  // Read before the matches: an earlier request then shows as a reservation, or has finished and shows as a seat.
  const seating = await table.get<Seating>(key);
  const reservations = [...(seating?.reservations ?? [])];
  const lapsed = reservations.filter((entry) => Number(entry.split(' ')[1]) <= clock.now());
  const reserved = reservations.filter((entry) => !lapsed.includes(entry)).map((entry) => entry.split(' ')[0]);

  const most = limitOf(config, 'openMatches');
  const roomBeside = (pointers: Pointer[]): number =>
    most + 1 - new Set([matchId, ...reserved, ...pointers.map((pointer) => pointer.matchId)]).size;
  const pointers: Pointer[] = [];
  for await (const pointer of pointersOf(services, playerId, { open: true })) pointers.push(pointer);
  // Pointers outlast their matches, but following them costs reads, so that waits until it matters.
  const room = roomBeside(roomBeside(pointers) > 0 ? pointers : await stillIn(services, playerId, pointers));
  if (room <= 0) {
    throw tooManyMatches(`The limit is ${most} open matches. Finish, resign or leave one first.`, {
      retryAfterSeconds: 60,
    });
  }

  const mine = new Set([`${matchId} ${clock.now() + RESERVATION_LIFE} ${newId()}`]);
  const isReserved = seating
    ? await table.update<Seating>(
        key,
        [
          ['increment', 'made'],
          ['include', 'reservations', mine],
        ],
        [['made', '<', seating.made + room]],
      )
    : await table.create<Seating>({ ...key, made: 1, reservations: mine });
  return isReserved ? new Set([...mine, ...lapsed]) : undefined;
}

/** The pointers to lobbies in which the player waits, and to matches in which they still play. */
async function stillIn(services: Services, playerId: string, pointers: Pointer[]): Promise<Pointer[]> {
  async function counts(pointer: Pointer): Promise<boolean> {
    const snapshot = await follow(services, playerId, pointer);
    if (!snapshot || !isOpen(snapshot)) return false;
    const { match, ballot, last } = snapshot;
    return !ballot || isPlaying({ match, ballot, last }, seatOf(match, playerId) ?? -1);
  }
  const counted = await pLimit(AT_ONCE).map(pointers, (pointer) =>
    counts(pointer).catch((error: unknown) => isProblem(error, unknownVersion) || Promise.reject(error)),
  );
  return pointers.filter((_, index) => counted[index]);
}

function seatingKey(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: 'seating' };
}
