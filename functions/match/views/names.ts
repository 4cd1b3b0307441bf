import type { Seat } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import { identityFor, membersIn, type Snapshot } from '../ballot/snapshot.ts';
import { botName, isBot, NOBODY } from '../record/match.ts';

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
  return (seat) => (isBot(match, seat) ? botName(match, seat) : (names[seat] ?? `Player ${seat + 1}`));
}
