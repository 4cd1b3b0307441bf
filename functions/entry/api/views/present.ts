import type { Game, Seat } from '../../../../core/engine/game.ts';
import type { ResolvedTurn } from '../../../../core/engine/record.ts';
import { eventsSeenBy, movesSeenBy } from '../../../../core/engine/secrecy.ts';
import { type Ballot, isReady, VOTE_KINDS } from '../../../match/ballot/ballot.ts';
import type { Snapshot, StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { isAway, membersIn, statusOf } from '../../../match/ballot/snapshot.ts';
import { votersOf, votesNeeded } from '../../../match/ballot/voting.ts';
import { rematchIdOf } from '../../../match/lobby/rematch.ts';
import { snapshotOf } from '../../../match/play/settle.ts';
import { isBot, type Match, rulesOf, seatOf } from '../../../match/record/match.ts';
import type { Turn } from '../../../match/record/turns.ts';
import { iso, isoOrNull } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Call } from '../http/endpoint.ts';
import type { MatchView, SeatView, VoteView } from './match.ts';

// All that a caller learns of a match before its end passes through this file, field by field.

type Caller = Pick<Call, 'services' | 'baseUrl' | 'player'>;

/** The match as it stands now, with whatever was overdue done first. */
export async function showMatch(caller: Caller, match: Match): Promise<MatchView> {
  return presentMatch(caller, await snapshotOf(caller.services, match));
}

export async function presentMatch(caller: Caller, snapshot: Snapshot): Promise<MatchView> {
  const { match, ballot, last } = snapshot;
  const { id, inviteCode } = match;
  const viewer = seatOf(match, caller.player?.id);
  const status = statusOf(snapshot);
  const players = (await occupantsOf(caller.services, snapshot)).map((occupant) => presentSeat(snapshot, occupant));
  const { state = null, ...lastTurn } = presentLastTurn(caller.services, snapshot, viewer) ?? {};
  return {
    id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    options: JSON.parse(match.options),
    seats: match.seats,
    bots: match.bots,
    hostId: !match.quick && players.some(({ playerId }) => playerId === match.hostId) ? match.hostId : null,
    createdAt: iso(match.createdAt),
    visibility: match.visibility,
    resolve: match.resolve,
    turnSeconds: match.turnSeconds,
    schedule: match.schedule && { timeZone: match.schedule.timeZone, times: match.schedule.times },
    revealSeconds: match.revealSeconds,
    missedTurnLimit: match.missedTurnLimit,
    onMissedLimit: match.onMissedLimit,
    rated: match.rated,
    practice: match.practice,
    ...(viewer !== null && { inviteCode, joinUrl: `${caller.baseUrl}/#/matches/${id}?inviteCode=${inviteCode}` }),
    status,
    expiresAt: status === 'waiting' ? iso(match.expiresAt) : null,
    botsAt: status === 'waiting' && match.botsAt !== undefined ? iso(match.botsAt) : null,
    turn: ballot?.turn ?? 0,
    deadline: ballot && status === 'active' ? iso(ballot.deadline) : null,
    pausedUntil: ballot?.pause && status === 'paused' ? iso(ballot.pause.until) : null,
    players,
    state,
    lastTurn: 'turn' in lastTurn ? lastTurn : null,
    votes: ballot ? presentVotes({ match, ballot, last }) : [],
    you: viewer === null ? null : presentYou(ballot, viewer),
    result: last?.result ?? null,
    rematchId: viewer === null ? null : await rematchIdOf(caller.services, snapshot),
    seedCommitment: match.seedCommitment,
    seed: status === 'finished' ? match.seed : null,
  };
}

function presentLastTurn(services: Needs<'games'>, snapshot: Snapshot, viewer: Seat | null): ResolvedTurn | undefined {
  const { match, ballot, last } = snapshot;
  // Aborting is how an operator ends a match whose rules are gone, and its players must be able to see that.
  const isBeyondShowing = ballot?.phase === 'aborted' && !services.games.find(match.game, match.rulesVersion);
  return last && !isBeyondShowing ? presentTurn(rulesOf(services, match), last, viewer) : undefined;
}

export function presentTurn(game: Game, turn: Turn, viewer: Seat | null): ResolvedTurn {
  return {
    turn: turn.turn,
    trigger: turn.trigger,
    deadline: isoOrNull(turn.deadline),
    resolvedAt: iso(turn.resolvedAt),
    moves: movesSeenBy(game, turn.moves, viewer),
    removed: turn.removed,
    events: eventsSeenBy(game, turn.events, viewer),
    state: game.view(turn.state, viewer),
  };
}

type Occupant = Pick<SeatView, 'seat' | 'playerId' | 'name' | 'bot'>;

/** In seat order. A lobby's empty seats are left out. */
export async function occupantsOf(
  services: Needs<'table' | 'cache' | 'clock'>,
  snapshot: Snapshot,
): Promise<Occupant[]> {
  const { match } = snapshot;
  const players = await membersIn(services, snapshot);
  const humans = players.map((player, seat) => ({
    seat,
    playerId: player?.id ?? null,
    name: player?.name ?? null,
    bot: false,
  }));
  const bots = Array.from({ length: match.bots }, (_, index) => ({
    seat: match.seats - match.bots + index,
    playerId: null,
    name: `Bot ${index + 1}`,
    bot: true,
  }));
  return [...humans, ...bots];
}

function presentSeat({ match, ballot, last }: Snapshot, { seat, playerId, name, bot }: Occupant): SeatView {
  const departure = ballot?.resigned?.includes(seat)
    ? 'resigned'
    : last?.departed.find((gone) => gone.seat === seat)?.reason;
  const status = departure ?? ((last?.playing.includes(seat) ?? true) ? 'playing' : 'eliminated');
  const toMove = ballot?.phase !== 'aborted' && status === 'playing' && (last?.toMove.includes(seat) ?? false);
  return {
    seat,
    playerId,
    name,
    bot,
    toMove,
    ready: toMove && (isBot(match, seat) || (ballot !== undefined && isReady(ballot, seat))),
    status,
    missedTurns: last?.missed[seat] ?? 0,
    away: status === 'playing' && isAway(match, last, seat),
  };
}

/** The seats that a view shows as having a move to make. */
export async function presentMovers(
  services: Needs<'table' | 'cache' | 'clock'>,
  snapshot: Snapshot,
): Promise<SeatView[]> {
  const seats = (await occupantsOf(services, snapshot)).map((occupant) => presentSeat(snapshot, occupant));
  return seats.filter(({ toMove }) => toMove);
}

function presentVotes(snapshot: StartedSnapshot): VoteView[] {
  return VOTE_KINDS.flatMap((kind) => {
    const votes = snapshot.ballot.votes?.filter((vote) => vote.kind === kind) ?? [];
    if (votes.length === 0) return [];
    return {
      kind,
      seats: votes.map(({ seat }) => seat).sort((a, b) => a - b),
      needed: votesNeeded(kind, votersOf(snapshot).length),
      seconds: kind === 'extend' ? Math.min(...votes.map(({ seconds }) => seconds ?? 0)) : undefined,
    };
  });
}

function presentYou(ballot: Ballot | undefined, seat: Seat): MatchView['you'] {
  const entry = ballot?.moves[seat];
  return {
    seat,
    move: JSON.parse(entry?.move ?? 'null'),
    ready: ballot !== undefined && isReady(ballot, seat),
    revision: entry?.at === undefined ? null : entry.rev,
  };
}
