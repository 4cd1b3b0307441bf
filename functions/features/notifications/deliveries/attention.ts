import { waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { awaits, type Snapshot } from '../../../match/ballot/snapshot.ts';
import { isMaster, seatOf } from '../../../match/record/match.ts';
import type { Notice } from './deliveries.ts';

/** Programs get every notice. A mail or a push interrupts a person, so it must say what they do not know yet. */
export function deservesAttention(notice: Notice, snapshot: Snapshot, playerId: string): boolean {
  const { match, ballot, last } = snapshot;
  if (notice.byRuling) return false;
  if (notice.type === 'ruling.made') return !isMaster(match, playerId);
  // A player who is alone with bots opened the turn by their own move, and has seen it unless that was by mail.
  if (notice.type === 'turn.opened')
    return match.playerIds.length > 1 || last?.trigger !== 'ready' || ballot?.playsByMail === true;
  if (notice.type !== 'seat.taken' || notice.place !== 0) return true;

  // An arrival in a `startNow` match. Once the last has come, those with a move to make get `turn.opened`.
  if (!awaits(snapshot, playerId)) return notice.fillsMatch === true;
  return waitsForPlayers(ballot) && notice.seat === seatOf(match, playerId);
}
