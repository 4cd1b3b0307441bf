import { freeTimeOf, isSlowTurn, runningDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { isSlow, SLOW_TURN } from '../../../match/record/pace.ts';
import type { Notice } from '../deliveries/deliveries.ts';

/** The notices that are still news once the open turn has ended. */
const OF_THE_MATCH: Notice['type'][] = [
  'player.out',
  'match.finished',
  'match.cancelled',
  'chat.posted',
  'rematch.offered',
  'invitation.declined',
];

/** These are news of the match too, but may also bring a turn that is long enough for a mail. */
const OF_BOTH: Notice['type'][] = ['seat.vacant', 'seat.taken', 'ruling.made'];

/** Mail is for players who are away from their screens. A short turn would be over before its mail was read. */
export function isWorthAMail({ type, at }: Notice, { match, ballot, last }: Snapshot): boolean {
  // Even a live match waits a day for an answer.
  if (type === 'match.invited') return true;
  if (!ballot) return isSlow(match);
  const snapshot = { match, ballot, last };
  const isSlowNow = isSlow(match) || isSlowTurn(snapshot) || last?.wasSlow === true;
  if (OF_THE_MATCH.includes(type)) return isSlowNow;
  if (OF_BOTH.includes(type) && isSlowNow) return true;
  // Short free time before a long bank would send this just after the turn's first mail. The bank has its own reminder.
  if (type === 'turn.reminder' && !ballot.overtime) return freeTimeOf(snapshot) >= SLOW_TURN;
  // An operator or the game master may have extended the turn.
  return isSlowTurn(snapshot) || (runningDeadline(ballot) ?? at) - at >= SLOW_TURN;
}
