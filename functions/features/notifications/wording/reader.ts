import type { Seat } from '../../../../core/engine/game.ts';
import { awaits, identityFor, type Snapshot, usesAliases } from '../../../match/ballot/snapshot.ts';
import { aliasOf } from '../../../match/record/aliases.ts';
import { seatHeldBy } from '../../../match/record/current.ts';
import { lineupOf } from '../../../match/record/lineup.ts';
import { botName, isBot, type Match, NOBODY, seatOf } from '../../../match/record/match.ts';
import type { Needs } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { replacedIn } from '../deliveries/notices.ts';
import { listed } from './words.ts';

/** The player whom a message is for. */
export interface Reader {
  name: string;
  /** Null for the game master, and for one who has been replaced. */
  seat: Seat | null;
  /** The seat that they have lost to a substitute. */
  formerSeat: Seat | null;
  timeZone: string | undefined;
  hasToMove: boolean;
  /** The name that the others see, while the match is anonymous. */
  alias: string | undefined;
  nameOf(seat: Seat): string;
  /** For `seat.taken`: what the reader may call the player who was replaced. */
  replacedName: string | null;
}

export async function readerOf(
  services: Needs<'table' | 'ttlCache'>,
  notice: Notice,
  snapshot: Snapshot,
  playerId: string,
): Promise<Reader> {
  const { match } = snapshot;
  const nameFor = async (id = NOBODY): Promise<string | null> =>
    id === NOBODY ? null : identityFor(snapshot, playerId, { id, member: await findPlayer(services, id) }).name;
  const names = await Promise.all(match.playerIds.map(nameFor));
  const player = await findPlayer(services, playerId);
  const seat = seatOf(match, playerId);
  const nameOf = (other: Seat): string =>
    isBot(match, other) ? botName(match, other) : (names[other] ?? `Player ${other + 1}`);
  return {
    name: seat === null ? (player?.name ?? 'you') : nameOf(seat),
    seat,
    formerSeat: seat === null ? seatHeldBy(match, playerId) : null,
    timeZone: player?.timeZone ?? match.schedule?.timeZone,
    hasToMove: awaits(snapshot, playerId),
    alias: seat !== null && usesAliases(snapshot) ? aliasOf(match, playerId).name : undefined,
    nameOf,
    replacedName: await nameFor(replacedIn(notice, match)),
  };
}

/** Distinguishes a match from the reader's other matches of the game: "Battle Royale with Bo, Cy and 2 more". */
export function titleOf(game: string, match: Match, { seat, formerSeat, nameOf }: Reader): string {
  if (match.title) return withTitle(game, match);
  const others = lineupOf(match)
    .filter((other) => other.seat !== (seat ?? formerSeat) && (other.bot || other.playerId))
    .map((other) => nameOf(other.seat));
  const named = others.length > 3 ? [...others.slice(0, 2), `${others.length - 2} more`] : others;
  return named.length > 0 ? `${game} with ${listed(named)}` : game;
}

/** A player wrote the title. It is quoted and never comes first, so that it cannot pass for the server's own words. */
export function withTitle(game: string, { title }: Match): string {
  return title ? `${game} “${title}”` : game;
}
