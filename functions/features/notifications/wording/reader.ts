import type { Seat } from '../../../../core/engine/game.ts';
import { awaits, identityFor, type Snapshot, usesAliases } from '../../../match/ballot/snapshot.ts';
import { aliasOf } from '../../../match/record/aliases.ts';
import { seatHeldBy } from '../../../match/record/current.ts';
import { partiesTo } from '../../../match/record/invitations.ts';
import { lineupOf } from '../../../match/record/lineup.ts';
import { type Match, NOBODY, seatOf } from '../../../match/record/match.ts';
import { seatNamer } from '../../../match/views/names.ts';
import type { Needs } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { replacedIn } from '../deliveries/notices.ts';
import { shownName, standInName } from './stand-in-names.ts';
import { type Translator, translatorFor } from './translator.ts';

/** The player whom a message is for. */
export interface Reader extends Translator {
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
  /** For news of an invitation: whoever sent it or declined it, if the reader may know. */
  otherPartyName: string | null;
}

export async function readerOf(
  services: Needs<'table' | 'ttlCache' | 'messages'>,
  snapshot: Snapshot,
  playerId: string,
  notice?: Notice,
): Promise<Reader> {
  const { match } = snapshot;
  const player = await findPlayer(services, playerId);
  const translator = translatorFor(services, player?.locale);
  async function nameFor(id = NOBODY): Promise<string | null> {
    if (id === NOBODY) return null;
    const { id: shownId, name } = identityFor(snapshot, playerId, { id, member: await findPlayer(services, id) });
    return name && shownName(id, { id: shownId, name }, translator);
  }
  const names = await Promise.all(match.playerIds.map(nameFor));
  const parties = notice?.invitation && partiesTo(match, notice.invitation, playerId);
  const otherPartyId = notice?.type === 'match.invited' ? parties?.from : parties?.to;
  const seat = seatOf(match, playerId);
  const nameOf = seatNamer(match, names, (english) => standInName(english, translator));
  return {
    ...translator,
    name: seat === null ? (player?.name ?? translator.say('name.departed')) : nameOf(seat),
    seat,
    formerSeat: seat === null ? seatHeldBy(match, playerId) : null,
    timeZone: player?.timeZone ?? match.schedule?.timeZone,
    hasToMove: awaits(snapshot, playerId),
    alias: seat !== null && usesAliases(snapshot) ? standInName(aliasOf(match, playerId).name, translator) : undefined,
    nameOf,
    replacedName: await nameFor(notice && replacedIn(notice, match)),
    otherPartyName: (otherPartyId && (await findPlayer(services, otherPartyId))?.name) || null,
  };
}

/** Distinguishes a match from the reader's other matches of the game: "Battle Royale with Bo, Cy and 2 more". */
export function titleOf(game: string, match: Match, reader: Reader): string {
  const { seat, formerSeat, nameOf, say } = reader;
  if (match.title) return withTitle(game, match, reader);
  const others = lineupOf(match)
    .filter((other) => other.seat !== (seat ?? formerSeat) && (other.bot || other.playerId))
    .map((other) => nameOf(other.seat));
  const [first = '', second = ''] = others;
  if (others.length > 3) return say('match.withMany', { game, first, second, count: others.length - 2 });
  return others.length > 0 ? say('match.withPlayers', { game, names: others }) : game;
}

export function withTitle(game: string, { title }: Match, { say }: Translator): string {
  return title ? say('match.titled', { game, title }) : game;
}
