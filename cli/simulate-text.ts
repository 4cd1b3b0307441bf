import type { Report, Score } from '../core/simulation/report.ts';

const BOTS = { real: "the game's own bots", random: 'random bots', mixed: 'one real bot among random ones' };

const OUTCOMES = new Map([
  ['decided', 'Decided'],
  ['drawn', 'Drawn'],
  ['allWon', 'Won by all'],
  ['allLost', 'Lost by all'],
  ['unfinished', 'Given up at --max-turns'],
]);

export function reportAsText(report: Report): string {
  const { game, rulesVersion, matches, seats, bots, seed, turns, realBot, level = 'normal', against } = report;
  const ofDecided =
    realBot && report.outcomes.decided > 0
      ? `, ${percent(realBot.wins / report.outcomes.decided)} of those decided`
      : '';
  const lineUp = against
    ? `one ${level} bot among ${against} ones`
    : BOTS[bots] + (level === 'normal' ? '' : `, level ${level}`);
  const share = (count: number): string => `${count} (${percent(count / matches)})`;
  const outcomes = Object.entries(report.outcomes).filter(([kind, count]) => count > 0 || kind === 'drawn');
  const reasons = Object.entries(report.reasons).map(([reason, count]) => `${reason} ${count}`);
  const summary = [
    ['Turns', `mean ${turns.mean.toFixed(1)}, median ${turns.median}, p95 ${turns.p95}, ${turns.min} to ${turns.max}`],
    ...outcomes.map(([kind, count]) => [OUTCOMES.get(kind) ?? kind, share(count)]),
    ['Endings', reasons.join(', ') || 'none'],
    ...(realBot ? [[against ? `The ${level} bot won` : 'Real bot won', share(realBot.wins) + ofDecided]] : []),
  ];
  const title = `${game} (rules version ${rulesVersion}), seats: ${seats}, matches: ${matches}, seed: ${seed}, ${lineUp}`;
  return [title, table(summary), seatsAsText(report), loadoutsAsText(report)].filter(Boolean).join('\n\n');
}

function seatsAsText({ seats, outcomes, bySeat, seatSpread }: Report): string {
  if (seats === 1 || outcomes.decided === 0) return '';
  const rows = table([['Seat', 'Won'], ...bySeat.map((score) => [String(score.seat), wins(score)])]);
  if (!seatSpread) return `${rows}\nToo few matches were decided to tell whether a seat is favoured.`;
  const { beyondChance, chiSquare, limit } = seatSpread;
  const test = `chi-square ${chiSquare.toFixed(1)}; fair seats pass ${limit.toFixed(1)} in 1% of runs`;
  return `${rows}\nThe spread between seats is ${beyondChance ? 'BEYOND' : 'within'} chance (${test}).`;
}

function loadoutsAsText({ byLoadout }: Report): string {
  if (byLoadout.length === 0) return '';
  const rows = byLoadout.map((score) => [`${score.slot}: ${score.choice}`, wins(score), wins(score.againstOthers)]);
  return table([['Loadout', 'Won', 'Won, mirror matches left out'], ...rows]);
}

function wins({ wins, played, winRate }: Score): string {
  return winRate === null ? '-' : `${percent(winRate)} (${wins} of ${played})`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(width(column))).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}
