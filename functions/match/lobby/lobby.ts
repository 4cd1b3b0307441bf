import { randomBytes } from 'node:crypto';
import { commitmentOf } from '../../../core/engine/dice.ts';
import { DAY } from '../../platform/clock.ts';
import { newId, sortable } from '../../platform/ids.ts';
import { invalidField } from '../../platform/problem.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { peekAt } from '../ballot/current-match.ts';
import { admit, admitToSeat } from '../record/access.ts';
import { lobbyAliasOf, withLobbyAliases, withShuffledSeats } from '../record/aliases.ts';
import { serializeEntrant, withEntrant, withoutEntry, withoutPlayer } from '../record/entrants.ts';
import {
  hasHost,
  isMaster,
  isParticipant,
  LOBBIES,
  loadMatch,
  type Match,
  matchKey,
  matchPartition,
  NOBODY,
  participantsOf,
  requireSeat,
} from '../record/match.ts';
import { isSlow } from '../record/pace.ts';
import { addPointer } from '../record/pointers.ts';
import {
  kickedOut,
  masterHasNoSeat,
  matchFull,
  matchOver,
  matchStarted,
  notHost,
  tooFewPlayers,
} from '../record/problems.ts';
import { askRules, rulesOf } from '../record/rules.ts';
import type { MatchSettings } from '../record/settings.ts';
import { blockRefusal } from './blocks.ts';
import { withRoomForMatch } from './open-matches.ts';

/** How long a lobby may wait to fill. */
export const LOBBY_LIFE = { live: DAY, slow: 14 * DAY };

/** Only the most recent kicks and departures are kept, so that the match item stays small. */
const KICKS_REMEMBERED = 200;
const LEAVERS_REMEMBERED = 20;

export interface CreateMatchInput {
  id: string;
  /** A game master, or one of the players. */
  hostId: string;
  playerIds: string[];
  /** What the players bring, from `serializeEntrant`, by player id. */
  entrants?: Record<string, string | undefined>;
  settings: MatchSettings;
  seed?: string;
  /** For a match that several players may try to create at once. By default, now. */
  createdAt?: number;
  extra?: Partial<
    Pick<Match, 'quick' | 'service' | 'botsAt' | 'reservedFor' | 'rematchOf' | 'followedUntil' | 'expiresAt'>
  >;
}

/**
 * Idempotent: a repeat with the same id returns the same match. When a function in this file starts a match, the match
 * is only frozen and made due. Reading it through `settle` opens its first turn.
 */
export async function createMatch(
  services: Services,
  {
    id,
    hostId,
    playerIds,
    entrants,
    settings,
    seed: chosen,
    createdAt = services.clock.now(),
    extra,
  }: CreateMatchInput,
): Promise<Match> {
  const seed = chosen?.toLowerCase() ?? randomBytes(32).toString('hex');
  const created: Match = {
    ...settings,
    ...matchKey(id),
    id,
    version: 1,
    phase: 'waiting',
    dueFor: 'expiry',
    hostId,
    playerIds,
    kicked: [],
    seed,
    seedCommitment: commitmentOf(seed),
    inviteCode: newId(),
    createdAt,
    expiresAt: createdAt + LOBBY_LIFE[isSlow(settings) ? 'slow' : 'live'],
    ...extra,
  };
  const entered = playerIds.reduce((match, playerId) => withEntrant(match, playerId, entrants?.[playerId]), created);
  const lobby = withLobbyAliases(entered);
  const match = indexed(services, startIfFull(settings.startNow ? withEmptySeats(lobby) : lobby));
  async function store(): Promise<Match> {
    await Promise.all(participantsOf(match).map((playerId) => addPointer(services, playerId, match)));
    return (await services.table.replace(match)) ? match : loadMatch(services, id);
  }
  // The operator's backend is trusted, so the limit on open matches does not apply.
  return match.service ? store() : withRoomForMatch(services, match.hostId, id, store);
}

/** Joining again changes nothing, except that a new entry replaces the old one until the match starts. */
export async function joinMatch(
  services: Services,
  matchId: string,
  playerId: string,
  { inviteCode, entry }: { inviteCode?: string; entry?: unknown } = {},
): Promise<Match> {
  const visitor = { playerId, inviteCode };
  const found = admitToSeat(await loadMatch(services, matchId), visitor);
  const entrant = entry === undefined ? undefined : serializeEntrant(rulesOf(services, found), { entry });
  const seat = async (match: Match): Promise<Match> => {
    // Checked on each attempt, since a kick may have replaced the code meanwhile.
    const entered = withEntrant(admitToSeat(match, visitor), playerId, entrant);
    if (match.playerIds.includes(playerId)) return entered === match ? match : requireWaiting(entered);
    if (match.phase === 'started') throw matchFull();
    if (match.kicked.includes(playerId)) throw kickedOut();
    if (isMaster(match, playerId)) throw masterHasNoSeat();
    const refusal = await blockRefusal(services, requireWaiting(match), playerId);
    if (refusal) throw refusal;
    return startIfFull(withLobbyAliases({ ...entered, playerIds: [...match.playerIds, playerId] }));
  };
  if ((await seat(found)) === found) return found;
  return withRoomForMatch(services, playerId, matchId, async () => {
    await addPointer(services, playerId, found);
    return changeLobby(services, found, seat);
  });
}

/** Idempotent: a player who has no entry gets no error, even after the start. */
export async function withdrawEntry(services: Services, matchId: string, playerId: string): Promise<Match> {
  return changeLobby(services, await loadMatch(services, matchId), (match) => {
    requireSeat(match, playerId);
    const withdrawn = withoutEntry(match, playerId);
    return withdrawn === match ? match : requireWaiting(withdrawn);
  });
}

export async function leaveMatch(services: Services, matchId: string, playerId: string): Promise<Match> {
  const { match: found } = await peekAt(services, await loadMatch(services, matchId));
  return changeLobby(services, admit(found, { playerId }), (match) => afterLeaving(match, playerId));
}

/** Takes a banned player out of a lobby, and replaces the invite code as a kick does. */
export async function expelPlayer(services: Services, matchId: string, playerId: string): Promise<Match> {
  return changeLobby(services, await loadMatch(services, matchId), (match) => {
    const left = afterLeaving(match, playerId);
    return left === match ? match : withNewCode(left);
  });
}

/** The next player becomes the host if the host leaves. A game master, or else the last to leave, cancels the match. */
function afterLeaving(match: Match, playerId: string): Match {
  if (!isParticipant(match, playerId) || match.phase === 'cancelled') return match;
  if (isMaster(match, playerId)) return { ...requireWaiting(match), phase: 'cancelled' };
  const leavers = [...(match.leavers ?? []).filter((id) => id !== playerId), playerId].slice(-LEAVERS_REMEMBERED);
  const left = { ...withoutPlayer(requireWaiting(match), playerId), leavers };
  const [hostId] = match.gameMaster ? [match.hostId] : left.playerIds;
  return hostId === undefined ? { ...left, phase: 'cancelled' } : { ...left, hostId };
}

/** An anonymous match accepts only aliases, since accepting or refusing a real id would reveal who is in it. */
export function kickPlayer(services: Services, matchId: string, hostId: string, shownId: string): Promise<Match> {
  return changeAsHost(services, matchId, hostId, (match) => {
    const isNamed = (id: string): boolean => shownId === (match.anonymous ? lobbyAliasOf(match, id).id : id);
    if (match.kicked.some(isNamed)) return match;
    const playerId = shownId === hostId ? hostId : removable(requireWaiting(match)).find(isNamed);
    if (playerId === undefined || playerId === hostId) {
      throw invalidField('playerId', 'Expected the id of another player in this lobby');
    }
    const kicked = [...match.kicked, playerId].slice(-KICKS_REMEMBERED);
    return withNewCode({ ...withoutPlayer(match, playerId), kicked });
  });
}

/** A player who could dodge a kick by leaving would keep a working invite code. */
function removable({ playerIds, leavers = [] }: Match): string[] {
  return [...playerIds, ...leavers];
}

/** Removes the empty seats, so the bots move up to follow the humans. */
export function startEarly(services: Services, matchId: string, hostId: string): Promise<Match> {
  return changeAsHost(services, matchId, hostId, (match) => {
    if (match.phase === 'started') return match;
    const seats = requireWaiting(match).playerIds.length + match.bots;
    const fewest = Math.max(rulesOf(services, match).seats.min, match.rated ? 2 : match.bots + 1);
    if (seats < fewest) throw tooFewPlayers(`This match needs ${fewest} players, and has ${seats}. Wait for more.`);
    const unplayable = askRules(services, match, 'start', (game) =>
      game.whyUnplayable?.(JSON.parse(match.options), seats),
    );
    if (unplayable) throw tooFewPlayers(`Its options do not suit ${seats} players, so wait for more. ${unplayable}`);
    return started({ ...match, seats });
  });
}

export function cancelMatch(services: Services, matchId: string, hostId: string): Promise<Match> {
  return changeAsHost(services, matchId, hostId, (match) =>
    match.phase === 'cancelled' ? match : { ...requireWaiting(match), phase: 'cancelled' },
  );
}

/** Cancels the match if it is still in its lobby. */
export async function closeLobby(services: Services, matchId: string): Promise<Match> {
  const cancel = (match: Match): Match => (match.phase === 'waiting' ? { ...match, phase: 'cancelled' } : match);
  return changeLobby(services, await loadMatch(services, matchId), cancel);
}

/** Makes bots take a lobby's free seats no later than `botsAt`, or at once if that time has passed. */
export function scheduleBots(services: Services, found: Match, botsAt: number): Promise<Match> {
  return changeLobby(services, found, (match) => {
    if (match.phase !== 'waiting') return match;
    if (botsAt <= services.clock.now()) return startIfFull({ ...match, bots: match.seats - match.playerIds.length });
    return botsAt < (match.botsAt ?? Infinity) ? { ...match, botsAt } : match;
  });
}

async function changeAsHost(
  services: Services,
  matchId: string,
  playerId: string,
  change: (match: Match) => Match,
): Promise<Match> {
  return changeLobby(services, await loadMatch(services, matchId), (match) => {
    if (!hasHost(match)) throw notHost('This match has no host. You can leave it.');
    if (match.hostId !== playerId) throw notHost();
    return change(match);
  });
}

/**
 * Applies `change` under an optimistic lock. A retry may see the result of its own write, so `change` must return the
 * same match when there is nothing left to do.
 */
function changeLobby(
  services: Services,
  found: Match,
  change: (match: Match) => Match | Promise<Match>,
): Promise<Match> {
  let known: Match | undefined = found;
  async function attempt(): Promise<Match | undefined> {
    const match = known ?? (await loadMatch(services, found.id));
    known = undefined;
    const changed = await change(match);
    if (changed === match) return match;
    // Throws before anything is written, if this code lacks the match's rules. A lobby can be closed without them.
    if (changed.phase !== 'cancelled') rulesOf(services, match);
    const next = indexed(services, { ...changed, version: match.version + 1 });
    if (!(await services.table.replace(next))) return undefined;
    await publishChange(services, next);
    return next;
  }
  return services.keyedMutex.run(`lobby#${found.id}`, () => retryOnConflict(attempt));
}

async function publishChange(services: Services, match: Match): Promise<void> {
  services.changes.emit(match.id, 'match');
  // A start is published later, when the first turn opens.
  if (match.phase !== 'started') publish(services, match, { kind: 'match', topic: match.pk });
  if (match.phase !== 'cancelled') return;
  if (match.rematchOf) publish(services, match, { kind: 'match', topic: matchPartition(match.rematchOf) });
  await wakeIfSoon(services, match);
}

function requireWaiting(match: Match): Match {
  if (match.phase === 'started') throw matchStarted();
  if (match.phase === 'cancelled') throw matchOver();
  return match;
}

function withEmptySeats(match: Match): Match {
  const { seats, bots, playerIds } = match;
  return { ...match, playerIds: Array.from({ length: seats - bots }, (_, seat) => playerIds[seat] ?? NOBODY) };
}

function startIfFull(match: Match): Match {
  return match.playerIds.length + match.bots === match.seats ? started(match) : match;
}

function started(match: Match): Match {
  return withShuffledSeats({ ...match, phase: 'started', leavers: undefined });
}

/** A player who is removed knows the invite code, and could come back with it as a new guest. */
function withNewCode(match: Match): Match {
  return { ...match, inviteCode: newId() };
}

/** Sets when and why a match is next due, and whether it is on the public list. */
function indexed(services: Needs<'clock'>, match: Match): Match {
  const now = services.clock.now();
  const unlisted = { ...match, list: undefined, listKey: undefined };
  if (match.phase === 'started') return { ...unlisted, dueFor: 'start', dueAt: now };
  if (match.phase === 'cancelled') return { ...unlisted, cancelledAt: now, dueFor: 'cancellation', dueAt: now };
  const lobby: Match = {
    ...unlisted,
    dueFor: match.botsAt === undefined ? 'expiry' : 'bots',
    dueAt: match.botsAt ?? match.expiresAt,
  };
  if (match.visibility === 'private' || match.reservedFor) return lobby;
  return { ...lobby, list: LOBBIES, listKey: `${sortable(match.createdAt)}#${match.id}` };
}
