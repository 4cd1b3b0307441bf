import type { Seat } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import { identityFor, membersIn, type Snapshot } from '../ballot/snapshot.ts';
import { botName, isBot, type Match, NOBODY, seatName } from '../record/match.ts';

/** What a reader may call each seat in a text. An empty seat or a deleted account is known by its number. */
export async function namesFor(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  snapshot: Snapshot,
  readerId: string | undefined,
): Promise<(seat: Seat) => string> {
  const { match } = snapshot;
  const members = await membersIn(services, snapshot);
  const names = match.playerIds.map((id, seat) =>
    id === NOBODY ? null : identityFor(snapshot, readerId, { id, member: members[seat] }).name,
  );
  return seatNamer(match, names);
}

/** Names each seat from its player's name, if it has one. `translate` gets the names that we make up. */
export function seatNamer(
  match: Match,
  names: (string | null)[],
  translate = (english: string): string => english,
): (seat: Seat) => string {
  return (seat) => (isBot(match, seat) ? translate(botName(match, seat)) : (names[seat] ?? translate(seatName(seat))));
}
