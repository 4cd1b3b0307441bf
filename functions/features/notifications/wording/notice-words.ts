import type { Result } from '../../../../core/engine/game.ts';
import type { Vote } from '../../../match/ballot/ballot.ts';
import type { Snapshot, StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { votersOf, votesNeeded } from '../../../match/ballot/votes.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { supportersOf } from '../deliveries/notices.ts';
import { clockOf } from './clock-words.ts';
import { invitationNewsOf } from './invitation-words.ts';
import type { Reader } from './reader.ts';
import { rulingOf } from './ruling-words.ts';
import { absenceOf, handoverOf, vacancyOf } from './seat-words.ts';
import { lengthInWords } from './time-words.ts';
import type { Words } from './words.ts';

interface Wording extends Words {
  /** The label of the link. */
  action: string;
}

const MOTIONS = {
  pause: 'headline.voteToPause',
  resume: 'headline.voteToResume',
  extend: 'headline.voteToExtend',
  draw: 'headline.voteToDraw',
} as const;

export function wordingOf(notice: Notice, { match, ballot, last }: Snapshot, reader: Reader): Wording {
  const { say } = reader;
  if (notice.type === 'chat.posted')
    return { headline: say('headline.chat'), sentences: [say('notice.chat')], action: say('link.chat') };
  if (notice.type === 'rematch.offered')
    return { headline: say('headline.rematch'), sentences: [say('notice.rematch')], action: say('link.rematch') };
  if (notice.invitation) {
    const action = say(notice.type === 'match.invited' ? 'invitation.link' : 'link.match');
    return { ...invitationNewsOf(notice, { match, ballot, last }, reader), action };
  }
  if (ballot) {
    const action = notice.vote ? 'link.vote' : reader.hasToMove ? 'link.move' : 'link.match';
    return { ...wordsInPlay(notice, { match, ballot, last }, reader), action: say(action) };
  }
  const hasExpired = (match.cancelledAt ?? 0) >= match.expiresAt;
  const cause = say(hasExpired ? 'cancelled.tooFewPlayers' : 'cancelled.beforeStart');
  return { headline: say('headline.cancelled'), sentences: [cause], action: say('link.otherMatches') };
}

function wordsInPlay(notice: Notice, snapshot: StartedSnapshot, reader: Reader): Words {
  const { last } = snapshot;
  const { turn, vote } = notice;
  const { say } = reader;
  const words = (headline: string, ...sentences: string[]): Words => ({ headline, sentences });

  switch (notice.type) {
    case 'turn.opened':
      return words(say('headline.yourMove', { turn }), ...clockOf(snapshot, reader), ...absenceOf(snapshot, reader));
    case 'turn.reminder':
      return words(
        say('headline.reminder', { turn }),
        ...clockOf(snapshot, reader),
        draftOf(snapshot, reader),
        ...absenceOf(snapshot, reader),
      );
    case 'turn.extended':
      return words(say('headline.extended', { turn }), ...clockOf(snapshot, reader));
    case 'vote.called':
      return words(motionOf(vote, reader), tallyOf(notice, snapshot, reader));
    case 'match.paused':
      return words(say('headline.paused'), ...clockOf(snapshot, reader));
    case 'match.resumed':
      return words(say('headline.resumed'), ...clockOf(snapshot, reader));
    case 'player.out': {
      const hasForfeited = last?.departed.some(({ seat }) => seat === reader.seat);
      return words(say('headline.out'), say(hasForfeited ? 'notice.forfeited' : 'notice.wentOut', { turn }));
    }
    case 'match.finished':
      return words(outcomeOf(last?.result, reader), say('notice.finished', { turn }));
    case 'seat.vacant':
      return vacancyOf(snapshot, notice.seat ?? -1, reader);
    case 'seat.taken':
      return handoverOf(notice, snapshot, reader);
    case 'ruling.made':
      return rulingOf(notice, snapshot, reader);
    default:
      return words(say('headline.cancelled'), causeOfCancellation(snapshot, reader));
  }
}

export function standingsOf({ ranks }: Result, { nameOf, say }: Reader): string[] {
  const seats = ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  return seats.map(({ rank, seat }) => say('mail.standing', { rank, name: nameOf(seat) }));
}

function outcomeOf(result: Result | null | undefined, { seat, nameOf, say }: Reader): string {
  if (result?.draw) return say('headline.draw');
  if (!result?.winners.length) return say('headline.over');
  if (seat !== null && result.winners.includes(seat)) return say('headline.youWon');
  return say('headline.othersWon', { names: result.winners.map(nameOf), count: result.winners.length });
}

function causeOfCancellation({ match, ballot }: StartedSnapshot, { say }: Reader): string {
  switch (ballot.cancelReason) {
    case 'unattended':
      return say('cancelled.unattended');
    case 'unfilled':
      if ((ballot.endedAt ?? 0) >= match.expiresAt) return say('cancelled.tooFewPlayers');
      return say(ballot.resigned ? 'cancelled.resignation' : 'cancelled.beforeStart');
    case 'ruling':
      return say('cancelled.byMaster');
    case undefined:
      return say('cancelled.byOperator');
  }
}

function draftOf({ ballot }: StartedSnapshot, { seat, say }: Reader): string {
  const hasDraft = seat !== null && ballot.moves[seat]?.move !== undefined;
  return say(hasDraft ? 'notice.draftIsPlayed' : 'notice.defaultIsPlayed');
}

function motionOf(vote: Vote | undefined, reader: Reader): string {
  const length = vote?.seconds ? lengthInWords(vote.seconds, reader) : '';
  return reader.say(MOTIONS[vote?.kind ?? 'draw'], { length });
}

function tallyOf(notice: Notice, snapshot: StartedSnapshot, { nameOf, say }: Reader): string {
  const count = votesNeeded(notice.vote?.kind ?? 'draw', votersOf(snapshot).length);
  return say('notice.tally', { names: supportersOf(notice, snapshot.ballot).map(nameOf), count });
}
