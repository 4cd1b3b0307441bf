import type { Seat } from '../../../core/engine/game.ts';
import { whyUnsound } from '../../../core/engine/soundness.ts';
import { errorFields } from '../../platform/log.ts';
import { PRICES } from '../../platform/prices.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { readPlayer } from '../../players/players.ts';
import { readVacations, type Vacation } from '../../players/vacations.ts';
import { type Ballot, isBanned } from '../ballot/ballot.ts';
import { writeBallot } from '../ballot/ballot-store.ts';
import { missedTurn } from '../ballot/charges.ts';
import { MAIL_HOLD } from '../ballot/closure.ts';
import { recordedDeadline } from '../ballot/deadline.ts';
import { archiveEdits } from '../ballot/edit-log.ts';
import { sealedMoves } from '../ballot/large-moves.ts';
import { membersIn, type StartedSnapshot } from '../ballot/snapshot.ts';
import { advance, stall } from '../ballot/transitions.ts';
import { cacheViews } from '../record/cached-views.ts';
import { type Match, NOBODY } from '../record/match.ts';
import { deletionTime } from '../record/retention.ts';
import { rulesOf } from '../record/rules.ts';
import { findTurn, recordTurn, type Turn } from '../record/turns.ts';
import { adjudicate, type ClosedTurn, type TurnOutcome } from './adjudicate.ts';
import { absenteesIn } from './attendance.ts';
import { hasListeners } from './listeners.ts';
import { cpuStopwatch, unattendedAfter } from './unattended.ts';

/**
 * Takes a closed ballot to the next turn: runs the rules, stores the turn if absent, and advances the ballot.
 * Idempotent, and safe to run concurrently. Returns undefined if another writer changed the ballot first.
 */
export async function resolveTurn(services: Services, snapshot: StartedSnapshot): Promise<Ballot | undefined> {
  const { clock, log } = services;
  const { match, ballot } = snapshot;
  const { turn, cpuMilliseconds } = await playAndRecord(services, snapshot);
  if (!turn) {
    log.metric('StalledMatches', 1);
    return writeBallot(services, ballot, stall(ballot, clock.now()));
  }

  await archiveEdits(services, ballot);
  const notify = await hasListeners(services, snapshot);
  const vacations = await vacationsIn(services, match, turn);
  const banned = await bannedSeatsIn(services, snapshot);
  const budget = await unattendedAfter(services, snapshot, turn, cpuMilliseconds);
  const now = clock.now();
  const takesMail = services.config.replyDomain !== undefined;
  const context = { ...budget, now, notify, takesMail, vacations, banned, deleteAt: deletionTime(services, now) };
  const next = await writeBallot(services, ballot, advance(match, ballot, turn, context));
  if (next) countTurn(services, snapshot);
  const lag = now - recordedDeadline(ballot) - (ballot.takesMail ? MAIL_HOLD : 0);
  if (next && turn.trigger === 'deadline' && !ballot.stall) log.metric('DeadlineLag', lag);
  return next;
}

function countTurn({ log, figures, tab }: Needs<'log' | 'figures' | 'tab'>, snapshot: StartedSnapshot): void {
  const { match, ballot } = snapshot;
  log.metric('TurnsResolved', 1);
  const isStart = ballot.turn === 0;
  // In a secret turn, either count would show who had a move.
  const missed = ballot.secret ? [] : ballot.awaited.filter((seat) => missedTurn(snapshot, seat));
  const movers = match.playerIds.filter((_, seat) => !ballot.secret && ballot.moves[seat]?.move !== undefined);
  // The host saves the figures after the request, so no tab sees that write.
  tab.add(PRICES.write);
  figures.add(match.game, { matches: Number(isStart), turns: Number(!isStart), missedTurns: missed.length }, movers);
}

/** Gives no turn if the rules fail, unless a process with different code has already stored a valid one. */
async function playAndRecord(
  services: Services,
  snapshot: StartedSnapshot,
): Promise<{ turn?: Turn; cpuMilliseconds: number }> {
  const { match, ballot } = snapshot;
  const game = rulesOf(services, match);
  const sealed = await sealedMoves(services, ballot);
  const absentees = await absenteesIn(services, snapshot);
  const run = (): Attempt => attempt(services, { ...snapshot, sealed, absentees });
  const { packed, cpuMilliseconds } = services.paced ? await services.paced(match.hostId, run) : run();
  const turn = await (packed ? recordTurn(services, match.id, packed) : findTurn(services, match.id, ballot.turn));
  if (packed && turn === packed.turn) {
    cacheViews(services, match, packed.views);
    return { turn, cpuMilliseconds };
  }
  // Check a turn that another process stored, because version 0.1 stored turns without validating them.
  return { turn: turn && (turn.upgrade || !whyUnsound(game, match.seats, turn)) ? turn : undefined, cpuMilliseconds };
}

interface Attempt {
  /** Absent if the rules failed. */
  packed?: TurnOutcome;
  cpuMilliseconds: number;
}

function attempt(services: Needs<'games' | 'clock' | 'log'>, snapshot: ClosedTurn): Attempt {
  const { match, ballot } = snapshot;
  const stopwatch = cpuStopwatch();
  try {
    return { packed: adjudicate(services, snapshot), cpuMilliseconds: stopwatch() };
  } catch (error) {
    const where = { matchId: match.id, turn: ballot.turn, game: match.game, rulesVersion: match.rulesVersion };
    services.log.error('The rules threw, so the match is stalled', { ...where, ...errorFields(error) });
    return { cpuMilliseconds: stopwatch() };
  }
}

/** The members may be cached from before a ban or its lifting, so the profile decides where they and the ballot differ. */
async function bannedSeatsIn(services: Services, snapshot: StartedSnapshot): Promise<Seat[]> {
  const banned: Seat[] = [];
  for (const [seat, member] of (await membersIn(services, snapshot)).entries()) {
    const isInDoubt = member && Boolean(member.ban) !== isBanned(snapshot.ballot, seat);
    if ((isInDoubt ? await readPlayer(services, member.id) : member)?.ban) banned.push(seat);
  }
  return banned;
}

/** The latest vacation of each human who is still playing, if the match allows vacations. */
async function vacationsIn(services: Needs<'table'>, match: Match, turn: Turn): Promise<Map<Seat, Vacation>> {
  const vacations = new Map<Seat, Vacation>();
  if (!match.vacations || turn.result) return vacations;
  await Promise.all(
    match.playerIds.map(async (playerId, seat) => {
      const vacation =
        playerId !== NOBODY && turn.playing.includes(seat) && (await readVacations(services, playerId))?.spells.at(-1);
      if (vacation) vacations.set(seat, vacation);
    }),
  );
  return vacations;
}
