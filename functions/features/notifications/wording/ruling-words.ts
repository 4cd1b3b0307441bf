import { isVacant } from '../../../match/ballot/ballot.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { clockOf } from './clock-words.ts';
import type { Reader } from './reader.ts';
import { absenceOf } from './seat-words.ts';
import { lengthInWords, type Words } from './words.ts';

export const ENDED_BY_MASTER = 'The game master ended it, with no result.';

/** It stands in for the other notices that the ruling caused, so it says how the clock and the reader's seat stand. */
export function rulingOf({ ruling, seat = -1 }: Notice, snapshot: StartedSnapshot, reader: Reader): Words {
  const clock = clockOf(snapshot, reader);
  const say = (deed: string, ...sentences: string[]): Words => ({
    headline: `the game master ${deed}`,
    sentences: [...sentences, ...clock],
  });

  switch (ruling?.type) {
    case 'pause':
      return say('paused the match');
    case 'resume':
      return say('resumed the match');
    case 'extend':
      return say(`extended the turn by ${lengthInWords(ruling.seconds ?? 0)}`);
    case 'amend':
      return say('made an amendment', 'It applies after the moves of the turn in which it was made.');
    case 'vacate': {
      if (!isVacant(snapshot.ballot, seat)) return say('offered a seat to a substitute', 'It is no longer on offer.');
      if (seat === reader.seat) return say('offered your seat to a substitute', ...absenceOf(snapshot, reader));
      return say(`offered ${reader.nameOf(seat)}'s seat to a substitute`, 'You can invite someone to take it.');
    }
    default:
      return { headline: 'the match was cancelled', sentences: [ENDED_BY_MASTER] };
  }
}
