import { isVacant } from '../../../match/ballot/ballot.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { clockOf } from './clock-words.ts';
import type { Reader } from './reader.ts';
import { absenceOf } from './seat-words.ts';
import { lengthInWords } from './time-words.ts';
import type { Words } from './words.ts';

/** It stands in for the other notices that the ruling caused, so it says how the clock and the reader's seat stand. */
export function rulingOf({ ruling, seat = -1 }: Notice, snapshot: StartedSnapshot, reader: Reader): Words {
  const { say } = reader;
  const words = (headline: string, ...sentences: string[]): Words => ({
    headline,
    sentences: [...sentences, ...clockOf(snapshot, reader)],
  });

  switch (ruling?.type) {
    case 'pause':
      return words(say('headline.masterPaused'));
    case 'resume':
      return words(say('headline.masterResumed'));
    case 'extend':
      return words(say('headline.masterExtended', { length: lengthInWords(ruling.seconds ?? 0, reader) }));
    case 'amend':
      return words(say('headline.masterAmended'), say('notice.amendment'));
    case 'vacate': {
      if (!isVacant(snapshot.ballot, seat)) return words(say('headline.masterOfferedASeat'), say('seat.offerEnded'));
      if (seat === reader.seat) return words(say('headline.masterOfferedYourSeat'), ...absenceOf(snapshot, reader));
      return words(say('headline.masterOfferedTheirSeat', { name: reader.nameOf(seat) }), say('seat.invite'));
    }
    default:
      return { headline: say('headline.cancelled'), sentences: [say('cancelled.byMaster')] };
  }
}
