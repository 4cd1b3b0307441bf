import type { Scenario, Seat } from '../../../core/engine/game.ts';
import { assertSound, turnLengthOf } from '../../../core/engine/soundness.ts';
import { playTurn, type Removal, setUp } from '../../../core/engine/turn.ts';
import { upgraded, upgradesOf } from '../../../core/engine/upgrade.ts';
import { bounded, synchronous } from '../../platform/bounded.ts';
import { errorFields } from '../../platform/log.ts';
import type { Needs } from '../../platform/services.ts';
import { receiptsOf, vacantSeats } from '../ballot/ballot.ts';
import { banksAfter, missesAfter } from '../ballot/charges.ts';
import { isSlowTurn, recordedDeadline, usualSeconds } from '../ballot/deadline.ts';
import { hasLargeMoves } from '../ballot/large-moves.ts';
import { amendmentsIn } from '../ballot/rulings.ts';
import { isAway, rulingsIn, type StartedSnapshot } from '../ballot/snapshot.ts';
import { buildViews, type CachedViews } from '../record/cached-views.ts';
import { missesOf } from '../record/current.ts';
import { isBot } from '../record/match.ts';
import { isSlow } from '../record/pace.ts';
import { rulesOf, scenarioOf } from '../record/rules.ts';
import { type PackedTurn, packTurn, type Turn } from '../record/turns.ts';
import { attendanceAfter } from './attendance.ts';

export interface TurnOutcome extends PackedTurn {
  views: CachedViews;
}

/** A closed ballot, with its moves read. */
export interface ClosedTurn extends StartedSnapshot {
  /** Each is JSON. */
  sealed: ReadonlyMap<Seat, string>;
  /** The seats that missed it with no excuse. */
  absentees: Seat[];
}

type Amendments = ReturnType<typeof amendmentsIn>;

/**
 * Runs the rules on a closed ballot, and returns the turn ready to store. Throws if the rules throw, or if they return
 * something that cannot be stored or shown. An amendment that makes them fail is left out instead: its author could
 * not see the state, and must not be able to stall the match.
 */
export function adjudicate(services: Needs<'games' | 'clock' | 'log'>, snapshot: ClosedTurn): TurnOutcome {
  const { match, ballot } = snapshot;
  const kept: Amendments = [];
  let outcome = outcomeOf(services, snapshot, kept);
  for (const amendment of amendmentsIn(ballot)) {
    try {
      outcome = outcomeOf(services, snapshot, [...kept, amendment]);
      kept.push(amendment);
    } catch (error) {
      const where = { matchId: match.id, turn: ballot.turn, rulingId: amendment.id };
      services.log.error('The rules threw, so an amendment is left out', { ...where, ...errorFields(error) });
    }
  }
  return outcome;
}

function outcomeOf(services: Needs<'games' | 'clock'>, snapshot: ClosedTurn, amendments: Amendments): TurnOutcome {
  const { match } = snapshot;
  const now = services.clock.now();
  return bounded(rulesOf(services, match), (game) => {
    const scenario = scenarioOf(game, match);
    const resolved = play(scenario, snapshot, amendments, now);
    assertSound(game, match.seats, resolved);
    const upgrades = resolved.result ? [] : upgradesOf(scenario, services.games.all.map(synchronous));
    const next = upgrades.at(-1)?.game ?? game;
    const played = withHistory(snapshot, withUpgrades(resolved, upgrades), amendments);
    if (played.upgrade) assertSound(next, match.seats, played);
    if (!played.result && next.turnLength) played.nextSeconds = turnLengthOf(next, played.state, usualSeconds(match));
    const packed = packTurn(match.id, played);
    return { ...packed, views: buildViews(game, match, packed.turn, next) };
  });
}

function play(scenario: Scenario, snapshot: ClosedTurn, amendments: Amendments, now: number): Turn {
  const { match, ballot, last } = snapshot;
  const seats = Array.from({ length: match.seats }, (_, seat) => seat);
  const heading = { turn: ballot.turn, trigger: ballot.closing?.trigger ?? 'start', resolvedAt: now };
  if (!last) {
    const counts = { missed: seats.map(() => 0), haveMoved: match.rated ? [] : undefined };
    return { ...heading, ...setUp(scenario), ...counts, deadline: null, receipts: {}, departed: [] };
  }

  const missed = missesAfter(
    snapshot,
    seats.map((seat) => missesOf(match, last, seat)),
  );
  const atLimit = seats.filter(
    (seat) => seat in ballot.moves && (missed[seat] ?? 0) >= (match.missedTurnLimit ?? Infinity),
  );
  const fated = (fate: typeof match.onMissedLimit): Seat[] => (match.onMissedLimit === fate ? atLimit : []);
  const removed = [
    ...(ballot.resigned ?? []).map((seat): Removal => ({ seat, reason: 'resigned' })),
    ...fated('forfeit').map((seat): Removal => ({ seat, reason: 'forfeited' })),
  ];
  const played = playTurn(scenario, last.state, {
    turn: ballot.turn,
    // The rules may run more than once, and must not see what an earlier run did to a move.
    sealed: new Map(Array.from(snapshot.sealed, ([seat, json]) => [seat, JSON.parse(json)])),
    bots: [...seats.filter((seat) => isBot(match, seat) || isAway(match, last, seat)), ...fated('bot')],
    removed,
    draw: heading.trigger === 'draw',
    amendments: amendments.map(({ amendment }) => amendment),
  });
  const movers = played.moves.filter(({ source }) => source === 'player').map(({ seat }) => seat);
  return {
    ...heading,
    ...played,
    deadline: recordedDeadline(ballot),
    receipts: receiptsOf(ballot),
    missed,
    attendance: attendanceAfter(snapshot, snapshot.absentees, played),
    departed: [...last.departed, ...played.removed],
    banks: banksAfter(snapshot),
    wasSlow: (!isSlow(match) && isSlowTurn(snapshot)) || undefined,
    haveMoved: last.haveMoved && [...new Set([...last.haveMoved, ...movers])].slice(0, 2),
  };
}

function withUpgrades(resolved: Turn, upgrades: Scenario[]): Turn {
  const { game, options } = upgrades.at(-1) ?? {};
  if (!game) return resolved;
  const rules = {
    rulesVersion: game.rulesVersion,
    options: JSON.stringify(options),
    hasRooms: game.talk && (true as const),
  };
  return { ...resolved, secret: undefined, talk: undefined, ...upgraded(resolved, upgrades), rules };
}

/** Adds what has become of the match's seats, rulings and rules so far. */
function withHistory(snapshot: StartedSnapshot, turn: Turn, amendments: Amendments): Turn {
  const { match, ballot, last } = snapshot;
  const applied = amendments.slice(0, turn.amendments?.length ?? 0).map(({ id }) => id);
  const rulings = rulingsIn(snapshot).map((entry) =>
    applied.includes(entry.id) ? { ...entry, applied: true as const } : entry,
  );
  const vacant = vacantSeats(ballot);
  // A player who offered their seat only in this turn has not been away from it.
  const isAbandoned = (seat: Seat): boolean =>
    (ballot.vacancies?.[seat] ?? Infinity) < turn.turn && (turn.result !== null || !turn.playing.includes(seat));
  return {
    ...turn,
    vacant: unlessEmpty(vacant),
    rules: turn.rules ?? last?.rules,
    handovers: unlessEmpty(match.handovers ?? []),
    rulings: unlessEmpty(rulings),
    abandoned: unlessEmpty([...(last?.abandoned ?? []), ...vacant.filter(isAbandoned)]),
    hadLargeMoves: hasLargeMoves(ballot) || last?.hadLargeMoves,
    replayFormat: vacant.length > 0 || turn.amendments || turn.upgrade ? 3 : last?.replayFormat,
  };
}

function unlessEmpty<Entry>(list: Entry[]): Entry[] | undefined {
  return list.length > 0 ? list : undefined;
}
