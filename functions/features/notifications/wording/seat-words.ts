import type { Seat } from '../../../../core/engine/game.ts';
import { isReady, isVacant } from '../../../match/ballot/ballot.ts';
import { isAway, type StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { missesOf } from '../../../match/record/current.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { clockOf } from './clock-words.ts';
import type { Reader } from './reader.ts';
import type { Words } from './words.ts';

/** What the reader's absence has led to or will lead to, and how to undo that. */
export function absenceOf(snapshot: StartedSnapshot, reader: Reader): string[] {
  const { match, ballot, last } = snapshot;
  const { seat, say } = reader;
  if (seat === null) return [];
  if (isVacant(ballot, seat)) return [say('seat.onOffer'), ...howToKeep(snapshot, seat, reader)];
  if (isAway(match, last, seat)) return [say('seat.botPlays')];
  const count = missesOf(match, last, seat);
  const { missedTurnLimit: limit, onMissedLimit: fate } = match;
  if (count === 0 || limit === null) return [];
  // One who has taken back the offer of their seat may be at the limit already.
  return [say(count < limit ? 'seat.missedTurns' : 'seat.lastChance', { count, limit, fate })];
}

function howToKeep({ ballot }: StartedSnapshot, seat: Seat, { say }: Reader): string[] {
  if (ballot.secret) return [say('seat.keepInApp'), say('seat.moveDoesNotKeep')];
  if (!(seat in ballot.moves)) return [say('seat.keepInApp')];
  const isWaitedFor = ballot.awaited.includes(seat) || isReady(ballot, seat);
  return [say('seat.keepByMove'), ...(isWaitedFor ? [] : [say('seat.turnMayEnd')])];
}

export function vacancyOf(snapshot: StartedSnapshot, seat: Seat, reader: Reader): Words {
  const { say, nameOf } = reader;
  const clock = clockOf(snapshot, reader);
  return seat === reader.seat
    ? { headline: say('headline.yourSeatVacant'), sentences: [...absenceOf(snapshot, reader), ...clock] }
    : { headline: say('headline.seatVacant', { name: nameOf(seat) }), sentences: [say('seat.invite'), ...clock] };
}

export function handoverOf({ seat = -1, place, fillsMatch }: Notice, snapshot: StartedSnapshot, reader: Reader): Words {
  const { say, replacedName } = reader;
  if (reader.formerSeat !== null) return { headline: say('headline.replaced'), sentences: [say('seat.replaced')] };
  const clock = clockOf(snapshot, reader);
  if (fillsMatch) return { headline: say('headline.seatsFilled'), sentences: clock };
  const who = seat === reader.seat ? 'you' : 'they';
  const how = !place ? 'Play' : replacedName === null ? 'ReplaceUnknown' : 'Replace';
  const name = reader.nameOf(seat);
  const sentences = [say(`seat.${who}${how}`, { name, former: replacedName ?? '' }), ...clock];
  if (who === 'they') return { headline: say('headline.seatTaken', { name }), sentences };
  const { turn } = snapshot.ballot;
  return { headline: reader.hasToMove ? say('headline.yourMove', { turn }) : say('headline.youTookSeat'), sentences };
}
