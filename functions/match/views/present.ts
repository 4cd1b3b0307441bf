import type { Seat } from '../../../core/engine/game.ts';
import { moveBytesFor } from '../../../core/engine/limits.ts';
import type { ResolvedTurn } from '../../../core/engine/record.ts';
import { chatAccessOf } from '../../../core/engine/secrecy.ts';
import type { Call } from '../../http/endpoint.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { jsonOfParts } from '../../platform/json-parts.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { findPlayer, type Player } from '../../players/players.ts';
import { isOver, isReady } from '../ballot/ballot.ts';
import { closesWhenReady, recordedDeadline, runningDeadline } from '../ballot/deadline.ts';
import { heldSeatsIn, isFilling, isInvited } from '../ballot/held-seats.ts';
import { sealedMoveOf } from '../ballot/large-moves.ts';
import type { Snapshot, StartedSnapshot } from '../ballot/snapshot.ts';
import { rulingsIn, statusOf, talkIn, usesAliases } from '../ballot/snapshot.ts';
import { votersOf, votesNeeded } from '../ballot/votes.ts';
import { rematchIdOf } from '../lobby/rematch.ts';
import { snapshotOf } from '../play/settle.ts';
import { aliasOf } from '../record/aliases.ts';
import { type TurnView, turnViewOf } from '../record/cached-views.ts';
import { onRulesOf, rulesNeededBy } from '../record/current.ts';
import { entrantOf } from '../record/entrants.ts';
import { hasHost, isParticipant, type Match, masterOf, seatOf } from '../record/match.ts';
import { isSlow } from '../record/pace.ts';
import { isRated } from '../record/rated.ts';
import { VOTE_KINDS } from '../record/settings.ts';
import type { Turn } from '../record/turns.ts';
import type { MatchView, VoteView } from './match-schema.ts';
import { presentSeats } from './seats.ts';

// Everything that a caller sees of a match before its end is copied field by field, here and in seats.ts.

type Caller = Pick<Call, 'services' | 'baseUrl' | 'player'>;

const NO_TURN = { state: null, lastTurn: null };

/** Presents the current state of a match, after doing any overdue work. */
export async function showMatch(caller: Caller, match: Match): Promise<MatchView> {
  return presentMatch(caller, await snapshotOf(caller.services, match));
}

interface Presenting {
  /** Leaves out the state and the last turn. */
  summary?: boolean;
  /** The code that the caller brought, which may be that of a mailed invitation. */
  inviteCode?: string;
}

export async function presentMatch(caller: Caller, snapshot: Snapshot, how: Presenting = {}): Promise<MatchView> {
  return Object.assign({}, ...(await partsOfView(caller, snapshot, how)));
}

/** The JSON of `presentMatch`. It is much quicker when many are shown one snapshot. */
export async function presentMatchAsJson(caller: Caller, snapshot: Snapshot, how: Presenting): Promise<string> {
  return jsonOfParts(await partsOfView(caller, snapshot, how));
}

type SeatsPart = Pick<MatchView, 'hostId' | 'players'>;
type TurnPart = Pick<MatchView, 'state' | 'lastTurn'>;
type OwnPart = Pick<MatchView, 'inviteCode' | 'joinUrl' | 'joinCode' | 'invited' | 'movedTo' | 'you' | 'rematchId'>;
type CommonPart = Omit<MatchView, keyof (SeatsPart & TurnPart & OwnPart)>;

// Parts that several callers see alike are built once. Those of a snapshot are built with no viewer, so they hold no
// secret. A `TurnView` is shared only by viewers to whom the rules show the same.
const spectatorParts = new WeakMap<Snapshot, Promise<[CommonPart, SeatsPart]>>();
const turnParts = new WeakMap<TurnView, TurnPart>();

async function partsOfView(
  caller: Caller,
  snapshot: Snapshot,
  { summary, inviteCode }: Presenting,
): Promise<[CommonPart, SeatsPart, TurnPart, OwnPart]> {
  const { services, player } = caller;
  const shared =
    spectatorParts.get(snapshot) ??
    Promise.all([presentCommonPart(services, snapshot), presentSeatsPart(services, snapshot)]);
  spectatorParts.set(snapshot, shared);
  const [common, spectatorSeats] = await shared;
  // Only a secret turn or an alias makes a player's own seat look different to them.
  const seatsDiffer = player && (common.secretTurn || usesAliases(snapshot));
  return [
    common,
    seatsDiffer ? await presentSeatsPart(services, snapshot, player.id) : spectatorSeats,
    summary ? NO_TURN : presentLastTurn(services, snapshot, seatOf(snapshot.match, player?.id)),
    await presentOwnPart(caller, snapshot, inviteCode),
  ];
}

async function presentCommonPart(services: Services, snapshot: Snapshot): Promise<CommonPart> {
  const { match, ballot, last } = snapshot;
  const { schedule } = match;
  const status = statusOf(snapshot);
  const master = await findMaster(services, match);
  const isWaiting = isFilling(snapshot);
  return {
    id: match.id,
    game: match.game,
    title: match.title ?? null,
    rulesVersion: match.rulesVersion,
    options: JSON.parse(match.options),
    seats: match.seats,
    bots: match.bots,
    heldSeats: heldSeatsIn(snapshot),
    minReliability: match.minReliability ?? null,
    moveBytes: moveBytesFor(match.seats),
    gameMasterId: master?.id ?? null,
    gameMasterName: master?.name ?? null,
    rulingCount: rulingsIn(snapshot).length,
    createdAt: iso(match.createdAt),
    visibility: match.visibility,
    resolve: match.resolve,
    turnSeconds: match.turnSeconds,
    schedule: schedule && { timeZone: schedule.timeZone, times: schedule.times, days: schedule.days },
    revealSeconds: match.revealSeconds,
    botLevel: match.botLevel ?? 'normal',
    timeBank: match.timeBank ?? null,
    vacations: match.vacations ?? false,
    slow: isSlow(match),
    missedTurnLimit: match.missedTurnLimit,
    onMissedLimit: match.onMissedLimit,
    allowedVotes: match.allowedVotes ?? [...VOTE_KINDS],
    rated: isRated(match, last),
    unratedReason: match.rated && !isRated(match, last) ? 'too-few-moves' : undefined,
    anonymous: match.anonymous ?? false,
    practice: match.practice,
    status,
    cancelReason: ballot?.cancelReason,
    expiresAt: isWaiting ? iso(match.expiresAt) : null,
    botsAt: status === 'waiting' && match.botsAt !== undefined ? iso(match.botsAt) : null,
    turn: ballot?.turn ?? 0,
    deadline:
      ballot && status === 'active' && !isWaiting ? iso(runningDeadline(ballot) ?? recordedDeadline(ballot)) : null,
    secretTurn: ballot?.secret === true,
    runsToDeadline: !closesWhenReady(match, ballot ?? {}),
    pausedUntil: ballot?.pause && status === 'paused' ? iso(ballot.pause.until) : null,
    heldUntil: isoOrNull(ballot?.closing?.heldUntil) ?? undefined,
    pausedByMaster: status === 'paused' && ballot?.pause?.by === 'master',
    votes: ballot ? presentVotes({ match, ballot, last }) : [],
    result: last?.result ?? null,
    seedCommitment: match.seedCommitment,
    seed: status === 'finished' ? match.seed : null,
  };
}

async function presentSeatsPart(services: Services, snapshot: Snapshot, viewerId?: string): Promise<SeatsPart> {
  const { match } = snapshot;
  const players = await presentSeats(services, snapshot, viewerId);
  const host = showsHost(snapshot) ? players[seatOf(match, match.hostId) ?? -1] : undefined;
  return { hostId: (await findMaster(services, match))?.id ?? host?.playerId ?? null, players };
}

function findMaster(services: Services, match: Match): Promise<Player | undefined> | undefined {
  const masterId = masterOf(match);
  return masterId === undefined ? undefined : findPlayer(services, masterId);
}

async function presentOwnPart(
  { services, player, baseUrl }: Caller,
  snapshot: Snapshot,
  brought: string | undefined,
): Promise<OwnPart> {
  const { match } = snapshot;
  const { id, inviteCode } = match;
  const viewer = seatOf(match, player?.id);
  const mayInvite = isParticipant(match, player?.id);
  return {
    you: viewer === null ? null : await presentYou(services, snapshot, viewer),
    inviteCode: mayInvite ? inviteCode : undefined,
    joinUrl: mayInvite ? `${baseUrl}/#/matches/${id}?inviteCode=${inviteCode}` : undefined,
    joinCode: mayInvite && isFilling(snapshot) ? match.joinCode : undefined,
    invited: (viewer === null && isInvited(snapshot, { playerId: player?.id, inviteCode: brought })) || undefined,
    movedTo: player && match.movedTo?.[player.id],
    rematchId: viewer === null ? null : await rematchIdOf(services, snapshot),
  };
}

/** Everyone knows the host from the lobby, so after the start of an anonymous match their seat is a secret. */
function showsHost(snapshot: Snapshot): boolean {
  return hasHost(snapshot.match) && !(usesAliases(snapshot) && snapshot.match.phase === 'started');
}

function presentLastTurn(
  services: Needs<'games' | 'cache' | 'clock'>,
  snapshot: Snapshot,
  viewer: Seat | null,
): TurnPart {
  const { match, ballot, last } = snapshot;
  const isMissing = ({ game, rulesVersion }: Match): boolean => !services.games.find(game, rulesVersion);
  // An ended match can still show its result when its rules are gone, but not its last turn.
  const lacksRules = ballot && isOver(ballot) && rulesNeededBy(match, last).some(isMissing);
  if (!last || lacksRules) return NO_TURN;
  const seen = turnViewOf(services, match, last, viewer);
  const part = turnParts.get(seen) ?? { state: seen.state, lastTurn: presentOutcome(match, last, seen) };
  turnParts.set(seen, part);
  return part;
}

export function presentTurn(
  services: Needs<'games' | 'cache' | 'clock'>,
  match: Match,
  turn: Turn,
  viewer: Seat | null,
): ResolvedTurn {
  const seen = turnViewOf(services, match, turn, viewer);
  return { ...presentOutcome(match, turn, seen), state: seen.state };
}

function presentOutcome(match: Match, turn: Turn, { moves, events }: TurnView): Omit<ResolvedTurn, 'state'> {
  return {
    turn: turn.turn,
    trigger: turn.trigger,
    deadline: isoOrNull(turn.deadline),
    resolvedAt: iso(turn.resolvedAt),
    moves,
    removed: turn.removed,
    events,
    rulesVersion: onRulesOf(match, turn).rulesVersion,
    upgradedTo: turn.upgrade?.to,
    vacant: turn.vacant,
  };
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

async function presentYou(
  services: Needs<'table' | 'cache'>,
  snapshot: Snapshot,
  seat: Seat,
): Promise<MatchView['you']> {
  const { match, ballot } = snapshot;
  const sealed = ballot?.moves[seat];
  const alias = usesAliases(snapshot) ? aliasOf(match, match.playerIds[seat] ?? '') : undefined;
  return {
    seat,
    alias: alias && { playerId: alias.id, name: alias.name },
    move: (await sealedMoveOf(services, ballot, seat)) ?? null,
    ready: ballot !== undefined && isReady(ballot, seat),
    revision: sealed?.at === undefined ? null : sealed.rev,
    deadline: sealed ? isoOrNull(runningDeadline(ballot, seat)) : null,
    ...entrantOf(match, seat),
    ...(match.hasRooms && chatAccessOf(talkIn(snapshot), seat)),
  };
}
