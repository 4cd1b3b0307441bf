import { invalidField } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { waitsForPlayers } from '../ballot/ballot.ts';
import { hasLeft } from '../ballot/current-match.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { abortBallot } from '../ballot/transitions.ts';
import { changeBallot } from '../play/settle.ts';
import { lobbyAliasOf } from '../record/aliases.ts';
import { hasHost, loadMatch, type Match } from '../record/match.ts';
import { matchStarted, notHost, tooFewPlayers } from '../record/problems.ts';
import { deletionTime } from '../record/retention.ts';
import { askRules, rulesOf } from '../record/rules.ts';
import { withNewCodes, withoutPlayer } from './lobby.ts';
import { changeLobby, requireWaiting, started } from './lobby-store.ts';

// What only the host of a match may do, before it has filled.

/** Only the most recent kicks are kept, so that the match item stays small. */
const KICKS_REMEMBERED = 200;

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
    return withNewCodes({ ...withoutPlayer(match, playerId), kicked });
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
    return started({ ...match, seats, seatsAsked: match.seats });
  });
}

/** A match that started with empty seats can be cancelled for as long as it waits for them. */
export async function cancelMatch(services: Services, matchId: string, hostId: string): Promise<Snapshot> {
  const match = await changeAsHost(services, matchId, hostId, (lobby) =>
    lobby.phase === 'waiting' ? { ...lobby, phase: 'cancelled' } : lobby,
  );
  if (match.phase !== 'started') return { match };
  if (!match.startNow) throw matchStarted();
  return changeBallot(services, match, (snapshot, now) => {
    const { ballot } = snapshot;
    if (ballot.cancelReason === 'unfilled') return ballot;
    if (!waitsForPlayers(ballot)) throw matchStarted();
    if (hasLeft(snapshot, hostId)) throw notHost('You have left this match.');
    return abortBallot(match, { ...ballot, notify: true }, { now, deleteAt: deletionTime(services, now) }, 'unfilled');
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
