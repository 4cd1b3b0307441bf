import type { Seat } from '../../../core/engine/game.ts';
import { DAY, iso, MINUTE, SECOND } from '../../platform/clock.ts';
import { problemKind } from '../../platform/problem.ts';
import { isSlow } from '../record/pace.ts';
import { matchNotStarted } from '../record/problems.ts';
import type { VoteKind } from '../record/settings.ts';
import { type Ballot, isBanned, isVacant, type Vote, waitsForPlayers } from './ballot.ts';
import { close, closeIfComplete, resume } from './closure.ts';
import { isPossibleDeadline, isSlowTurn, turnDeadline, withClockStopped, withMoreTime } from './deadline.ts';
import { enqueueNotice } from './outbox.ts';
import { isAway, isPlaying, type StartedSnapshot } from './snapshot.ts';

export const VOTE_LIMITS = {
  pauseSeconds: (7 * DAY) / SECOND,
  /** In a match with short turns, whose players wait at their screens. */
  livePauseSeconds: (15 * MINUTE) / SECOND,
  pauseSecondsPerMatch: (30 * DAY) / SECOND,
  extensionsPerTurn: 5,
  extensionSecondsPerTurn: (14 * DAY) / SECOND,
};

export const matchPaused = problemKind(409, 'match-paused', 'A paused match has no deadline. Vote to resume it first.');
export const staleDeadline = problemKind(
  409,
  'stale-deadline',
  'That is not the deadline now. Read the match, and name its deadline.',
);
export const pauseLimit = problemKind(
  409,
  'pause-limit',
  'This match has used all its time for pauses. Play on, or vote to extend a turn.',
);
export const extensionLimit = problemKind(
  409,
  'extension-limit',
  'This turn cannot be extended that far. Ask for less, or vote to pause.',
);

export const noVote = problemKind(
  409,
  'no-vote',
  'A bot is playing for you. Make a move, and vote from the next turn.',
);

export const voteNotAllowed = problemKind(
  409,
  'vote-not-allowed',
  'This match does not allow that vote. Its allowedVotes lists those that it does.',
);

export const drawNeedsTwo = problemKind(
  409,
  'draw-needs-two',
  'A draw needs two people who agree, and you are the only one who can vote. Play on, or resign.',
);

/** For a vote to extend, `deadline` is the deadline to extend. */
export type VoteRequest = Vote & { deadline?: number };

/** The humans who are still playing, and not banned. Seats that are away or vacant vote only if no other is left. */
export function votersOf(snapshot: StartedSnapshot): Seat[] {
  const humans = [...snapshot.match.playerIds.keys()];
  const playing = humans.filter((seat) => isPlaying(snapshot, seat) && !isBanned(snapshot.ballot, seat));
  const present = playing.filter(
    (seat) => !isAway(snapshot.match, snapshot.last, seat) && !isVacant(snapshot.ballot, seat),
  );
  return present.length > 0 ? present : playing;
}

export function votesNeeded(kind: VoteKind, voters: number): number {
  return kind === 'draw' ? voters : Math.floor(voters / 2) + 1;
}

/** Idempotent: a vote for something that has already happened changes nothing. */
export function castVote(snapshot: StartedSnapshot, { deadline, ...vote }: VoteRequest, now: number): Ballot {
  const { ballot } = snapshot;
  const voters = votersOf(snapshot);
  requireAllowed(snapshot, vote.kind);
  if (!voters.includes(vote.seat))
    throw noVote(isVacant(ballot, vote.seat) ? 'Your seat is vacant. Take back its offer, and then vote.' : undefined);
  if (vote.kind === 'draw' && voters.length < 2) throw drawNeedsTwo();
  if (vote.kind === (ballot.pause ? 'pause' : 'resume')) return ballot;
  if (vote.kind === 'pause' && pauseLeft(ballot) <= 0) throw pauseLimit();
  if (vote.kind === 'extend') {
    if (ballot.extensions?.some((extension) => extension.deadline === deadline)) return ballot;
    checkExtension(ballot, vote.seconds ?? 0, deadline);
  }
  if (ballot.votes?.some((cast) => isSame(cast, vote) && cast.seconds === vote.seconds)) return ballot;

  const votes = [...(withdrawVote(ballot, vote).votes ?? []), vote];
  const counted = tally({ ...snapshot, ballot: { ...ballot, votes } }, now);
  const isPending = counted.phase === 'open' && counted.votes?.includes(vote);
  if (!isPending || votes.some(({ kind, seat }) => kind === vote.kind && seat !== vote.seat)) return counted;
  // The key includes the deadline, so that once a vote has moved the deadline, the same player can call another.
  const once = ['vote', ballot.turn, vote.kind, vote.seat, ballot.deadline].join('.');
  return enqueueNotice(counted, { type: 'vote.called', vote, once }, now);
}

function requireAllowed({ match, ballot }: StartedSnapshot, kind: VoteKind): void {
  const isAllowed = (allowed: VoteKind): boolean => allowed === kind || (allowed === 'pause' && kind === 'resume');
  if (match.allowedVotes?.some(isAllowed) === false) throw voteNotAllowed();
  if (waitsForPlayers(ballot)) throw matchNotStarted('The clock has not started. Vote once every seat is taken.');
  if (kind === 'resume' && ballot.pause?.by)
    throw voteNotAllowed('The game master paused the match. Ask them to resume it.');
}

export function withdrawVote(ballot: Ballot, vote: Vote): Ballot {
  const votes = ballot.votes?.filter((cast) => !isSame(cast, vote));
  return votes?.length === ballot.votes?.length ? ballot : { ...ballot, votes };
}

/** Applies each vote that has enough support. A resignation or a ban can also make a vote pass, by removing a voter. */
export function tally(snapshot: StartedSnapshot, now: number): Ballot {
  const voters = new Set(votersOf(snapshot));
  const stands = ({ kind, seat }: Vote): boolean => voters.has(seat) && (kind !== 'draw' || voters.size >= 2);
  const votes = snapshot.ballot.votes?.filter(stands);
  const support = (kind: VoteKind): Vote[] => votes?.filter((vote) => vote.kind === kind) ?? [];
  const passes = (kind: VoteKind): boolean => support(kind).length >= Math.max(1, votesNeeded(kind, voters.size));

  let ballot: Ballot = { ...snapshot.ballot, votes };
  if (passes('draw')) return close(ballot, 'draw', now);
  if (passes('extend')) ballot = extend(ballot, Math.min(...support('extend').map(({ seconds }) => seconds ?? 0)), now);
  if (passes('pause')) ballot = pause({ ...snapshot, ballot }, now);
  if (!ballot.pause?.by && (passes('resume') || voters.size === 0)) ballot = resume({ ...snapshot, ballot }, now);
  return closeIfComplete(snapshot.match, ballot, now);
}

function checkExtension(ballot: Ballot, seconds: number, deadline: number | undefined): void {
  if (ballot.pause) throw matchPaused();
  if (!isPossibleDeadline(ballot, deadline))
    throw staleDeadline(`The deadline is now ${iso(turnDeadline(ballot))}. Name that one.`);
  const { extensions = [] } = ballot;
  if (extensions.length >= VOTE_LIMITS.extensionsPerTurn) {
    throw extensionLimit(`A turn can be extended ${VOTE_LIMITS.extensionsPerTurn} times. Vote to pause instead.`);
  }
  const left = extensions.reduce((rest, extension) => rest - extension.seconds, VOTE_LIMITS.extensionSecondsPerTurn);
  if (seconds > left)
    throw extensionLimit(`This turn can be extended by ${left} seconds more. Ask for less, or vote to pause.`);
}

function extend(ballot: Ballot, seconds: number, now: number): Ballot {
  const extensions = [...(ballot.extensions ?? []), { deadline: turnDeadline(ballot), seconds }];
  return enqueueNotice({ ...withMoreTime(ballot, seconds * SECOND, now), extensions }, { type: 'turn.extended' }, now);
}

function pause(snapshot: StartedSnapshot, now: number): Ballot {
  const { match, ballot } = snapshot;
  const seconds = isSlow(match) || isSlowTurn(snapshot) ? VOTE_LIMITS.pauseSeconds : VOTE_LIMITS.livePauseSeconds;
  const length = Math.min(seconds * SECOND, pauseLeft(ballot));
  const votes = ballot.votes?.filter(({ kind }) => kind === 'draw');
  return enqueueNotice({ ...withClockStopped(ballot, now, length), votes }, { type: 'match.paused' }, now);
}

function pauseLeft(ballot: Ballot): number {
  return VOTE_LIMITS.pauseSecondsPerMatch * SECOND - (ballot.pausedFor ?? 0);
}

function isSame(one: Vote, other: Vote): boolean {
  return one.kind === other.kind && one.seat === other.seat;
}
