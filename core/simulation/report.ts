import type { Seat } from '../engine/game.ts';
import type { Outcome, Plan } from './simulate.ts';

export interface Score {
  played: number;
  wins: number;
  /** Null if nothing was played. */
  winRate: number | null;
}

interface LoadoutScore extends Score {
  slot: string;
  choice: string;
  /** Counts only matches in which another seat chose differently, since mirror matches pull every rate towards even. */
  againstOthers: Score;
}

export interface Report extends Omit<Plan, 'game'> {
  game: string;
  rulesVersion: number;
  turns: { mean: number; min: number; median: number; p95: number; max: number };
  /** Each match is in one of these. `allWon` and `allLost` are the ends of solo and co-operative matches. */
  outcomes: Record<'decided' | 'drawn' | 'allWon' | 'allLost' | 'unfinished', number>;
  reasons: Record<string, number>;
  bySeat: (Score & { seat: Seat })[];
  /** Pearson's chi-squared test that all seats win equally, at the 1% level. Null if too few matches were decided. */
  seatSpread: { chiSquare: number; limit: number; beyondChance: boolean } | null;
  /** The score of the bot under test, with `bots: mixed` or `against`. Otherwise null. */
  realBot: Score | null;
  byLoadout: LoadoutScore[];
}

export function reportOn({ game, ...plan }: Plan, played: readonly Outcome[]): Report {
  const seats = Array.from({ length: plan.seats }, (_, seat) => seat);
  const outcomes = { decided: 0, drawn: 0, allWon: 0, allLost: 0, unfinished: 0 };
  const reasons = new Map<string, number>();
  for (const outcome of played) {
    outcomes[kindOf(outcome)] += 1;
    if (outcome.result) reasons.set(outcome.result.reason, (reasons.get(outcome.result.reason) ?? 0) + 1);
  }
  const decided = played.filter((outcome) => kindOf(outcome) === 'decided');
  const realBotWon = (outcome: Outcome): boolean => outcome.realBots.some((seat) => won(outcome, seat));
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    ...plan,
    turns: lengthsOf(played),
    outcomes,
    reasons: Object.fromEntries(reasons),
    bySeat: seats.map((seat) => ({ seat, ...scoreOf(played.map((outcome) => won(outcome, seat))) })),
    seatSpread: spreadOf(seats.map((seat) => decided.filter((outcome) => won(outcome, seat)).length)),
    realBot: plan.bots === 'mixed' || plan.against ? scoreOf(played.map(realBotWon)) : null,
    byLoadout: loadoutScores(played),
  };
}

function kindOf({ result }: Outcome): keyof Report['outcomes'] {
  if (!result) return 'unfinished';
  if (result.draw) return 'drawn';
  if (result.winners.length === 0) return 'allLost';
  return result.winners.length === result.ranks.length ? 'allWon' : 'decided';
}

function won({ result }: Outcome, seat: Seat): boolean {
  return result?.winners.includes(seat) ?? false;
}

function scoreOf(results: readonly boolean[]): Score {
  const wins = results.filter(Boolean).length;
  return { played: results.length, wins, winRate: results.length > 0 ? wins / results.length : null };
}

function lengthsOf(played: readonly Outcome[]): Report['turns'] {
  const turns = played.map((outcome) => outcome.turns).sort((a, b) => a - b);
  const at = (share: number): number => turns[Math.max(0, Math.ceil(share * turns.length) - 1)] ?? 0;
  return { mean: sum(turns) / turns.length, min: at(0), median: at(0.5), p95: at(0.95), max: at(1) };
}

const NORMAL_99TH_PERCENTILE = 2.3263;

function spreadOf(wins: readonly number[]): Report['seatSpread'] {
  const expected = sum(wins) / wins.length;
  if (expected < 5) return null;
  const chiSquare = sum(wins.map((count) => (count - expected) ** 2 / expected));
  // Wilson and Hilferty's approximation of the critical value, which is within 1% of it.
  const freedom = wins.length - 1;
  const variance = 2 / (9 * freedom);
  const limit = freedom * (1 - variance + NORMAL_99TH_PERCENTILE * Math.sqrt(variance)) ** 3;
  return { chiSquare, limit, beyondChance: chiSquare > limit };
}

function loadoutScores(played: readonly Outcome[]): LoadoutScore[] {
  const tallies = new Map<string, { slot: string; choice: string; all: boolean[]; unmirrored: boolean[] }>();
  for (const outcome of played) {
    outcome.loadouts.forEach((loadout, seat) => {
      for (const [slot, choice] of Object.entries(loadout)) {
        const key = JSON.stringify([slot, choice]);
        const tally = tallies.get(key) ?? { slot, choice, all: [], unmirrored: [] };
        tallies.set(key, tally);
        tally.all.push(won(outcome, seat));
        if (outcome.loadouts.some((other) => other[slot] !== choice)) tally.unmirrored.push(won(outcome, seat));
      }
    });
  }
  return [...tallies.values()]
    .sort((a, b) => a.slot.localeCompare(b.slot, 'en') || a.choice.localeCompare(b.choice, 'en'))
    .map(({ slot, choice, all, unmirrored }) => ({
      slot,
      choice,
      ...scoreOf(all),
      againstOthers: scoreOf(unmirrored),
    }));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
