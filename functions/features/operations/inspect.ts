import { isReady, isVacant } from '../../match/ballot/ballot.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { runningDeadline } from '../../match/ballot/deadline.ts';
import { statusOf } from '../../match/ballot/snapshot.ts';
import { missesOf } from '../../match/record/current.ts';
import { loadMatch, masterOf, NOBODY } from '../../match/record/match.ts';
import { isoOrNull } from '../../platform/clock.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';

/** A match as its operator sees it. It has no seed, state or move, so it is safe to paste into a ticket. */
export interface Inspection {
  id: string;
  game: string;
  rulesVersion: number;
  status: string;
  turn: number;
  deadline: string | null;
  /** When the match next falls due. */
  dueAt: string | null;
  /** How often in a row the rules have thrown. */
  failures: number;
  /** The types of the tasks that are still in the outbox. */
  owed: string[];
  bots: number;
  /** Its `id` is null if the master is the operator's backend. */
  gameMaster: Person | null;
  /** A seat that nobody has held yet has no `id`. */
  players: (Person & { seat: number; ready: boolean; vacant: boolean; missedTurns: number })[];
}

export interface Person {
  id: string | null;
  name: string | null;
}

/** Reads the match as it is stored. Unlike a request, it writes nothing and needs none of the match's rules. */
export async function inspectMatch(services: Services, matchId: string): Promise<Inspection> {
  const { match, ballot, last } = await peekAt(services, await loadMatch(services, matchId));
  async function personOf(id = NOBODY): Promise<Person> {
    return id === NOBODY ? { id: null, name: null } : { id, name: (await findPlayer(services, id))?.name ?? null };
  }
  const dueAt = (ballot ?? match).dueAt;
  const players = match.playerIds.map(async (id, seat) => ({
    seat,
    ...(await personOf(id)),
    ready: ballot !== undefined && !ballot.secret && isReady(ballot, seat),
    vacant: isVacant(ballot, seat),
    missedTurns: missesOf(match, last, seat),
  }));
  return {
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    status: match.phase === 'started' && !ballot ? 'starting' : statusOf({ match, ballot }),
    turn: ballot?.turn ?? 0,
    deadline: isoOrNull(runningDeadline(ballot)),
    dueAt: isoOrNull(dueAt),
    failures: ballot?.stall?.failures ?? 0,
    owed: ballot?.owed?.map(({ type }) => type) ?? [],
    bots: match.bots,
    gameMaster: match.gameMaster ? await personOf(masterOf(match)) : null,
    players: await Promise.all(players),
  };
}
