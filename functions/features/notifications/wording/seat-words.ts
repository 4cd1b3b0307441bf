import type { Seat } from '../../../../core/engine/game.ts';
import { isReady, isVacant } from '../../../match/ballot/ballot.ts';
import { isAway, type StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { missesOf } from '../../../match/record/current.ts';
import type { Match } from '../../../match/record/match.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { clockOf } from './clock-words.ts';
import type { Reader } from './reader.ts';
import { counted, type Words } from './words.ts';

const FATES: Record<Match['onMissedLimit'], string> = {
  forfeit: 'you forfeit',
  bot: 'a bot plays for you',
  substitute: 'your seat is offered to a substitute',
};

/** What the reader's absence has led to or will lead to, and how to undo that. */
export function absenceOf(snapshot: StartedSnapshot, { seat }: Reader): string[] {
  const { match, ballot, last } = snapshot;
  if (seat === null) return [];
  if (isVacant(ballot, seat)) return ['Your seat is on offer to a substitute.', howToKeep(snapshot, seat)];
  if (isAway(match, last, seat)) return ['A bot is playing for you. Make a move to take your seat back.'];
  const missed = missesOf(match, last, seat);
  if (missed === 0 || match.missedTurnLimit === null) return [];
  const fate = FATES[match.onMissedLimit];
  // One who has taken back the offer of their seat may be at the limit already.
  const limit = missed < match.missedTurnLimit ? `At ${match.missedTurnLimit} in a row` : 'If you miss this one';
  return [`You have missed ${counted(missed, 'turn')}. ${limit}, ${fate}.`];
}

function howToKeep({ ballot }: StartedSnapshot, seat: Seat): string {
  if (ballot.secret)
    return 'To keep it, open the match and take back the offer. In this turn, a move does not keep it.';
  if (!(seat in ballot.moves)) return 'To keep it, open the match and take back the offer.';
  const warning = ballot.awaited.includes(seat) || isReady(ballot, seat) ? '' : ' This turn may end without you.';
  return `To keep it, make a move, or open the match and take back the offer.${warning}`;
}

export function vacancyOf(snapshot: StartedSnapshot, seat: Seat, reader: Reader): Words {
  if (seat === reader.seat)
    return {
      headline: 'your seat is on offer',
      sentences: [...absenceOf(snapshot, reader), ...clockOf(snapshot, reader)],
    };
  return {
    headline: `${reader.nameOf(seat)}'s seat needs a player`,
    sentences: ['You can invite someone to take it.', ...clockOf(snapshot, reader)],
  };
}

export function handoverOf({ seat = -1, place, fillsMatch }: Notice, snapshot: StartedSnapshot, reader: Reader): Words {
  if (reader.formerSeat !== null) {
    const sentences = ['You can still watch the match. This is your last notice about it.'];
    return { headline: 'a substitute has taken your seat', sentences };
  }
  const clock = clockOf(snapshot, reader);
  if (fillsMatch) return { headline: 'every seat is taken', sentences: clock };
  const replaced = place ? ` in place of ${reader.replacedName ?? 'a player who left'}` : '';
  if (seat !== reader.seat) {
    const name = reader.nameOf(seat);
    return { headline: `${name} has taken a seat`, sentences: [`${name} now plays${replaced}.`, ...clock] };
  }
  const headline = reader.hasToMove ? `your move in turn ${snapshot.ballot.turn}` : 'you have taken a seat';
  return { headline, sentences: [`You now play${replaced}.`, ...clock] };
}
