import { isOver, waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { deadlineFor } from '../../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import type { Reader } from './reader.ts';
import { localTime } from './time-words.ts';

/** How the clock stands for the reader now. It is empty between two turns, since the next has a notice of its own. */
export function clockOf({ ballot }: StartedSnapshot, reader: Reader): string[] {
  const { seat, hasToMove, say } = reader;
  if (isOver(ballot)) return [say('clock.matchEnded')];
  if (ballot.phase !== 'open') return [];
  if (waitsForPlayers(ballot))
    return [say('clock.waitsForPlayers'), ...(hasToMove ? [say('clock.canMoveAlready')] : [])];
  if (ballot.pause) {
    const date = localTime(ballot.pause.until, reader);
    const end = say(ballot.pause.by ? 'clock.pausedByMaster' : 'clock.pausedByVote', { date });
    return seat === null ? [end] : [end, say('clock.canStillMove')];
  }
  const date = localTime(deadlineFor(ballot, seat ?? -1), reader);
  return [hasToMove ? say('clock.moveBy', { date }) : say('clock.turnEndsBy', { turn: ballot.turn, date })];
}
