import pLimit from 'p-limit';
import { type Cap, withinCap } from '../../platform/caps.ts';
import { collect } from '../../platform/collect.ts';
import { limitOf } from '../../platform/limits.ts';
import { isProblem, problemKind, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { playerPartition } from '../../players/players.ts';
import { isOpen, isPlaying } from '../ballot/snapshot.ts';
import { resolvePointer } from '../play/player-matches.ts';
import { seatOf } from '../record/match.ts';
import { type Pointer, pointersOf } from '../record/pointers.ts';

export const tooManyMatches = problemKind(
  429,
  'too-many-matches',
  'You have as many open matches as a player may. Finish, resign or leave one first.',
);

const CONCURRENCY = 16;

/** Runs `seat`, which puts the player in this match. Throws `tooManyMatches` if their other matches fill the limit. */
export function withRoomForMatch<Seated>(
  services: Services,
  playerId: string,
  matchId: string,
  seat: () => Promise<Seated>,
): Promise<Seated> {
  if (!services.config.limits) return seat();
  const most = limitOf(services.config, 'openMatches');
  const idsOf = (pointers: Pointer[]): string[] => pointers.map((pointer) => pointer.matchId);
  const cap: Cap = {
    key: { pk: playerPartition(playerId), sk: 'seating' },
    most,
    async held(hasRoom) {
      const pointers = await collect(pointersOf(services, playerId, { open: true }));
      // Some pointers lead to ended matches. Checking costs reads, so check only when the limit seems reached.
      return idsOf(hasRoom(idsOf(pointers)) ? pointers : await stillIn(services, playerId, pointers));
    },
    refusal: () =>
      tooManyMatches(`The limit is ${most} open matches. Finish, resign or leave one first.`, {
        retryAfterSeconds: 60,
      }),
  };
  return withinCap(services, cap, matchId, seat);
}

/** The pointers to lobbies in which the player waits, and to matches in which they still play or are the master. */
async function stillIn(services: Services, playerId: string, pointers: Pointer[]): Promise<Pointer[]> {
  async function counts(pointer: Pointer): Promise<boolean> {
    const snapshot = await resolvePointer(services, playerId, pointer);
    if (!snapshot || !isOpen(snapshot)) return false;
    const { match, ballot, last } = snapshot;
    const seat = seatOf(match, playerId);
    return !ballot || seat === null || isPlaying({ match, ballot, last }, seat);
  }
  const counted = await pLimit(CONCURRENCY).map(pointers, (pointer) =>
    counts(pointer).catch((error: unknown) => isProblem(error, unknownVersion) || Promise.reject(error)),
  );
  return pointers.filter((_, index) => counted[index]);
}
