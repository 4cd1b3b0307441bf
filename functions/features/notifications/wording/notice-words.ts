import type { Result } from '../../../../core/engine/game.ts';
import type { Vote } from '../../../match/ballot/ballot.ts';
import type { Snapshot, StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { votersOf, votesNeeded } from '../../../match/ballot/votes.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { supportersOf } from '../deliveries/notices.ts';
import { clockOf } from './clock-words.ts';
import type { Reader } from './reader.ts';
import { ENDED_BY_MASTER, rulingOf } from './ruling-words.ts';
import { absenceOf, handoverOf, vacancyOf } from './seat-words.ts';
import { counted, lengthInWords, listed, type Words } from './words.ts';

interface Wording extends Words {
  /** The label of the link. */
  action: string;
}

const TOO_FEW = 'Too few players joined in time.';

export function wordingOf(notice: Notice, { match, ballot, last }: Snapshot, reader: Reader): Wording {
  if (notice.type === 'chat.posted')
    return { headline: 'a new message', sentences: ['Someone has written in the chat.'], action: 'Read the chat' };
  if (notice.type === 'rematch.offered')
    return { headline: 'a rematch is offered', sentences: ['A seat is kept for you.'], action: 'See the offer' };
  if (ballot) return wordingInPlay(notice, { match, ballot, last }, reader);
  const hasExpired = (match.cancelledAt ?? 0) >= match.expiresAt;
  const cause = hasExpired ? TOO_FEW : 'It was called off before its start.';
  return { headline: 'the match was cancelled', sentences: [cause], action: 'Find another match' };
}

function wordingInPlay(notice: Notice, snapshot: StartedSnapshot, reader: Reader): Wording {
  const { last } = snapshot;
  const { turn, vote } = notice;
  const clock = clockOf(snapshot, reader);
  const action = reader.hasToMove ? 'Make your move' : 'See the match';
  const say = (headline: string, ...sentences: string[]): Wording => ({ headline, sentences, action });

  switch (notice.type) {
    case 'turn.opened':
      return say(`your move in turn ${turn}`, ...clock, ...absenceOf(snapshot, reader));
    case 'turn.reminder':
      return say(
        `turn ${turn} is waiting for you`,
        ...clock,
        draftOf(snapshot, reader),
        ...absenceOf(snapshot, reader),
      );
    case 'turn.extended':
      return say(`turn ${turn} has more time`, ...clock);
    case 'vote.called':
      return { ...say(`a vote to ${motionOf(vote)}`, ...tallyOf(notice, snapshot, reader)), action: 'Cast your vote' };
    case 'match.paused':
      return say('the match is paused', ...clock);
    case 'match.resumed':
      return say('the match has resumed', ...clock);
    case 'player.out': {
      const hasForfeited = last?.departed.some(({ seat }) => seat === reader.seat);
      const cause = hasForfeited ? 'You missed too many turns in a row, and forfeited' : 'You went out';
      return say('you are out', `${cause} in turn ${turn}. You will be told how the match ends.`);
    }
    case 'match.finished':
      return say(outcomeOf(last?.result, reader), `The match ended in turn ${turn}.`);
    case 'seat.vacant':
      return { ...vacancyOf(snapshot, notice.seat ?? -1, reader), action };
    case 'seat.taken':
      return { ...handoverOf(notice, snapshot, reader), action };
    case 'ruling.made':
      return { ...rulingOf(notice, snapshot, reader), action };
    default:
      return say('the match was cancelled', causeOfCancellation(snapshot));
  }
}

export function standingsOf({ ranks }: Result, { nameOf }: Reader): string[] {
  const seats = ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  return seats.map(({ rank, seat }) => `${rank}. ${nameOf(seat)}`);
}

function outcomeOf(result: Result | null | undefined, { seat, nameOf }: Reader): string {
  if (result?.draw) return 'the match is a draw';
  if (!result?.winners.length) return 'the match is over';
  return seat !== null && result.winners.includes(seat) ? 'you won' : `${listed(result.winners.map(nameOf))} won`;
}

function causeOfCancellation({ match, ballot }: StartedSnapshot): string {
  switch (ballot.cancelReason) {
    case 'unattended':
      return 'It ran for too long with no move by a person, and has no result.';
    case 'unfilled':
      return (ballot.endedAt ?? 0) >= match.expiresAt ? TOO_FEW : 'A player resigned before every seat was taken.';
    case 'ruling':
      return ENDED_BY_MASTER;
    case undefined:
      return 'The operator of this server ended it, with no result.';
  }
}

function draftOf({ ballot }: StartedSnapshot, { seat }: Reader): string {
  const hasDraft = seat !== null && ballot.moves[seat]?.move !== undefined;
  return hasDraft ? 'Otherwise your draft is played.' : "Otherwise the game's default move is played for you.";
}

function motionOf(vote: Vote | undefined): string {
  if (vote?.kind === 'extend') return `extend the turn by ${lengthInWords(vote.seconds ?? 0)}`;
  return vote?.kind === 'draw' ? 'call it a draw' : `${vote?.kind} the match`;
}

function tallyOf(notice: Notice, snapshot: StartedSnapshot, { nameOf }: Reader): string[] {
  const needed = votesNeeded(notice.vote?.kind ?? 'draw', votersOf(snapshot).length);
  const supporters = listed(supportersOf(notice, snapshot.ballot).map(nameOf));
  return [`In favour so far: ${supporters}. It needs ${counted(needed, 'vote')}, and lapses when this turn ends.`];
}
