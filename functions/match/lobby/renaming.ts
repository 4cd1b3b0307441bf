import pLimit from 'p-limit';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { type Player, readPlayer } from '../../players/players.ts';
import { isOver } from '../ballot/ballot.ts';
import { readBallot } from '../ballot/ballot-store.ts';
import { findCurrentMatch } from '../ballot/current-match.ts';
import { isParticipant, type Match, seatOf } from '../record/match.ts';
import { matchIdsOf } from '../record/pointers.ts';
import { updateMember } from '../record/roster.ts';

// In a game with `talk` the rules say who may speak, and a new name would be a way round them. So a running match goes
// on showing the names that it started with. The old name is kept in the profile, by the write that replaces it, and is
// erased with the profile.

const CONCURRENCY = 16;

type Reader = Needs<'table' | 'cache' | 'readCoalescer'>;

/** Changes a profile's name, with any other `changes`, and pushes the name to the matches that show it. */
export async function renamePlayer(
  services: Services,
  playerId: string,
  changes: Parameters<typeof updateMember>[2],
): Promise<Player | undefined> {
  const fixing = await openMatchesWhere(services, playerId, (match) => fixesNames(services, match));
  const before = await readPlayer(services, playerId);
  if (!before) return undefined;
  const fixed = fixing.map(({ id }) => [id, before.fixedNames?.[id] ?? before.name]);
  const fixedNames = fixed.length > 0 ? Object.fromEntries(fixed) : null;
  const player = await updateMember(services, playerId, { ...changes, fixedNames });
  await publishName(services, playerId, (match) => !fixing.some(({ id }) => id === match.id));
  return player;
}

/** Tells followers that a name has changed or gone. A push to an anonymous match would show that the player is in it. */
export async function publishName(
  services: Reader & Needs<'sockets'>,
  playerId: string,
  showsIt: (match: Match) => boolean = () => true,
): Promise<void> {
  if (!services.sockets) return;
  for (const match of await openMatchesWhere(services, playerId, (match) => !match.anonymous && showsIt(match))) {
    services.sockets.publish({ kind: 'match', topic: match.pk });
  }
}

/** A player's name for someone outside any match's view: the fixed one, for as long as the two share such a match. */
export async function nameShownTo(services: Reader, viewerId: string, player: Player): Promise<string> {
  for (const [matchId, name] of Object.entries(player.fixedNames ?? {})) {
    const match = await findCurrentMatch(services, matchId);
    if (match && seatOf(match, viewerId) !== null && (await fixesNames(services, match))) return name;
  }
  return player.name;
}

/** An anonymous match shows no names, and to treat its players differently would show who they are. */
async function fixesNames(services: Reader, match: Match): Promise<boolean> {
  if (!match.hasRooms || match.anonymous || match.phase !== 'started') return false;
  const ballot = await readBallot(services, match.id);
  return !ballot || !isOver(ballot);
}

async function openMatchesWhere(
  services: Reader,
  playerId: string,
  test: (match: Match) => boolean | Promise<boolean>,
): Promise<Match[]> {
  const matchIds = await matchIdsOf(services, playerId, { open: true });
  const found = await pLimit(CONCURRENCY).map(matchIds, async (matchId) => {
    const match = await findCurrentMatch(services, matchId).catch(ignoring(unknownVersion));
    return match && isParticipant(match, playerId) && (await test(match)) ? [match] : [];
  });
  return found.flat();
}
