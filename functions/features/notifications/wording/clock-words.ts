import { isOver, waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { deadlineFor } from '../../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import type { Reader } from './reader.ts';
import { localTime } from './words.ts';

/** How the clock stands for the reader now. It is empty between two turns, since the next has a notice of its own. */
export function clockOf({ ballot }: StartedSnapshot, { seat, hasToMove, timeZone }: Reader): string[] {
  if (isOver(ballot)) return ['The match has since ended.'];
  if (ballot.phase !== 'open') return [];
  if (waitsForPlayers(ballot))
    return ['The clock starts once every seat is taken.', ...(hasToMove ? ['You can move already.'] : [])];
  if (ballot.pause) {
    const until = localTime(ballot.pause.until, timeZone);
    const end = ballot.pause.by
      ? `The match is paused until ${until}. Only the game master can resume it sooner.`
      : `The match resumes on ${until}, or sooner by a vote.`;
    return seat === null ? [end] : [end, 'You can still move.'];
  }
  const deadline = localTime(deadlineFor(ballot, seat ?? -1), timeZone);
  return [hasToMove ? `Make your move by ${deadline}.` : `Turn ${ballot.turn} ends by ${deadline}.`];
}
