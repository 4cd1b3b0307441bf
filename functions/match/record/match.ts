import type { Seat } from '../../../core/engine/game.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Followable } from '../../platform/sockets.ts';
import type { Item, Key } from '../../store/store.ts';
import { matchNotFound, notSeated } from './problems.ts';
import type { MatchSettings } from './settings.ts';

/** What the resolver must do when a match item falls due. */
export type MatchJob = 'expiry' | 'bots' | 'start' | 'cancellation' | 'deletion';

export interface LobbyAlias {
  playerId: string;
  id: string;
  /** Counts arrivals from 1, so that no two players ever get the same name. */
  number: number;
}

/** The name of the list of public matches that have a free seat. */
export const LOBBIES = 'lobby';

/** Stands in `playerIds` for a seat that `startNow` left empty. */
export const NOBODY = '';

/** A player took a vacant seat while this turn was open. */
export interface Handover {
  seat: Seat;
  playerId: string;
  turn: number;
}

/** It is stored in the item that hands out the seats: the match in its lobby, and the ballot after the start. */
export interface Invitation {
  id: string;
  /** The sender's id. */
  from: string;
  at: number;
  /** Whom it is for. For one by mail, this is the account that had the address, if any, and it is a secret. */
  playerId?: string;
  /** Only for one by mail: a hash of the address. */
  mailbox?: string;
  /** Only for one by mail: the secret in its link, which claims the seat. */
  ticket?: string;
}

/** What a player in the lobby of a quick match asked for, and what the others may ask of them. */
export interface Search {
  since: number;
  botsAt?: number;
  minReliability?: number;
  /** The highest `minReliability` that they meet. */
  reliability?: number;
  /** Only in a rated match, and rounded. */
  rating?: number;
  /** Quick match brought them here from another lobby. */
  wasMoved?: true;
}

/**
 * A stored match changes only in its lobby. After the start it stays due until its ballot exists, and is otherwise
 * immutable except for `followedUntil`. So it says who had each seat, and which rules applied, at the start. The match of
 * a snapshot says how they stand now: see current.ts.
 */
export interface Match extends Item, MatchSettings, Followable {
  id: string;
  version: number;
  phase: 'waiting' | 'started' | 'cancelled';
  /** Set with `dueAt`, by the write that makes the match due. */
  dueFor: MatchJob;
  /** With `gameMaster`, the master. */
  hostId: string;
  /** The humans, by seat. Bots have the last seats. */
  playerIds: string[];
  kicked: string[];
  /** In a lobby: the latest players to have left it. */
  leavers?: string[];
  /** What players have brought, as JSON, by their ids. */
  entrants?: Record<string, string>;
  seed: string;
  seedCommitment: string;
  inviteCode: string;
  /** It works only while the match waits for its first players. */
  joinCode?: string;
  /** Those that are not answered yet. After the start, only the match of a snapshot has them. */
  invitations?: Invitation[];
  /** If the host started early: the seats that the lobby had. */
  seatsAsked?: number;
  /** In an anonymous match: its players and the latest to have left, in order of arrival. */
  lobbyAliases?: LobbyAlias[];
  createdAt: number;
  /** When the lobby is cancelled if it has not filled. */
  expiresAt: number;
  cancelledAt?: number;
  /** Made by quick match. Its players are strangers, so none of them has a host's powers. */
  quick?: boolean;
  /** In the lobby of a quick match, by player id. */
  searches?: Record<string, Search>;
  /** Quick match is moving this lobby's players to others, so nobody may join or leave it. */
  isDissolving?: true;
  /** Once it has: the match that each went to, by player id. */
  movedTo?: Record<string, string>;
  /** Made by the operator's backend. Such a match has no host either. `metadata` is JSON. */
  service?: { metadata?: string };
  /** When bots take the free seats of a lobby. */
  botsAt?: number;
  /** In a rematch: the players of the original match. Anyone else needs the invite code to join. */
  reservedFor?: string[];
  /** In a rematch: the id of the original match. */
  rematchOf?: string;
  /** Never stored: the stored match, if this one has other players or rules. */
  asStarted?: Match;
  /** Never stored: each change of a seat's holder so far. */
  handovers?: Handover[];
}

/** The partition of everything that belongs to a match. It is deleted whole when the match is no longer kept. */
export function matchPartition(matchId: string): string {
  return `match#${matchId}`;
}

export function matchIdOf({ pk }: Pick<Key, 'pk'>): string {
  return pk.slice(matchPartition('').length);
}

export function matchKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'match' };
}

export async function findMatch(
  { table, cache }: Needs<'table' | 'cache'>,
  matchId: string,
): Promise<Match | undefined> {
  if (!ID_PATTERN.test(matchId)) return undefined;
  const cached = cache.get<Match>(matchPartition(matchId));
  if (cached) return cached;
  const match = await table.get<Match>(matchKey(matchId));
  if (match?.phase !== 'started') return match;
  const lists = 25 * match.seats + 80 * (match.lobbyAliases?.length ?? 0);
  const texts = match.options.length + Object.values(match.entrants ?? {}).join('').length;
  return cache.set(match.pk, match, 500 + lists + texts);
}

export async function loadMatch(services: Needs<'table' | 'cache'>, matchId: string): Promise<Match> {
  const match = await findMatch(services, matchId);
  if (!match) throw matchNotFound();
  return match;
}

/** Null for a spectator. */
export function seatOf(match: Match, playerId: string | undefined): Seat | null {
  const seat = playerId ? match.playerIds.indexOf(playerId) : -1;
  return seat < 0 ? null : seat;
}

export function requireSeat(match: Match, playerId: string): Seat {
  const seat = seatOf(match, playerId);
  if (seat === null) throw notSeated();
  return seat;
}

/** The game master's id. A backend is the master of its own matches, and has none. */
export function masterOf({ gameMaster, service, hostId }: Match): string | undefined {
  return gameMaster && !service ? hostId : undefined;
}

export function isMaster(match: Match, playerId: string | undefined): boolean {
  return playerId !== undefined && playerId === masterOf(match);
}

/** Everyone who has a seat, and the game master. */
export function participantsOf(match: Match): string[] {
  return [...match.playerIds, masterOf(match) ?? NOBODY].filter((playerId) => playerId !== NOBODY);
}

export function isParticipant(match: Match, playerId: string | undefined): boolean {
  return seatOf(match, playerId) !== null || isMaster(match, playerId);
}

export function requireParticipant(match: Match, playerId: string): void {
  if (!isParticipant(match, playerId)) throw notSeated();
}

export function hasHost({ quick, service }: Match): boolean {
  return !quick && !service;
}

export function metadataOf({ service }: Pick<Match, 'service'>): Record<string, unknown> | null {
  return JSON.parse(service?.metadata ?? 'null');
}

/** Bots are numbered from 1, whatever their seats. */
export function botName(match: Match, seat: Seat): string {
  return `Bot ${seat - (match.seats - match.bots) + 1}`;
}

/** What to call a seat whose player is gone or anonymous. */
export function seatName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export function isBot(match: Match, seat: Seat): boolean {
  return seat >= match.seats - match.bots;
}
