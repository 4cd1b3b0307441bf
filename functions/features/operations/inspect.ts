import { isReady, lastResolved } from '../../match/ballot/ballot.ts';
import { readBallot } from '../../match/ballot/ballot-store.ts';
import { runningDeadline } from '../../match/ballot/deadline.ts';
import { statusOf } from '../../match/ballot/snapshot.ts';
import { loadMatch } from '../../match/record/match.ts';
import { findTurn } from '../../match/record/turns.ts';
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
  players: { seat: number; id: string; name: string | null; ready: boolean; missedTurns: number }[];
}

/** Reads the match as it is stored. Unlike a request, it writes nothing and needs none of the match's rules. */
export async function inspectMatch(services: Services, matchId: string): Promise<Inspection> {
  const match = await loadMatch(services, matchId);
  const ballot = await readBallot(services, matchId);
  const last = ballot && (await findTurn(services, matchId, Math.max(0, lastResolved(ballot))));
  const dueAt = (ballot ?? match).dueAt;
  const players = match.playerIds.map(async (id, seat) => ({
    seat,
    id,
    name: (await findPlayer(services, id))?.name ?? null,
    ready: ballot !== undefined && !ballot.secret && isReady(ballot, seat),
    missedTurns: last?.missed[seat] ?? 0,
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
    players: await Promise.all(players),
  };
}
