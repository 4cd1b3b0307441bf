import { Option } from 'commander';
import { BOT_LEVELS } from '../core/engine/game.ts';
import { reportOn } from '../core/simulation/report.ts';
import { LINE_UPS, type Outcome, type Plan, simulate } from '../core/simulation/simulate.ts';
import { type GameOptions, loadGames } from '../functions/packaging/game-file.ts';
import { print } from '../functions/platform/terminal.ts';
import { type PlanOptions, planOf } from '../tools/simulation-plan.ts';
import { jsonArgument, wholeNumber } from './arguments.ts';
import { commandWithGames } from './game-flags.ts';
import { reportAsText } from './simulate-text.ts';

const count = wholeNumber(1, 1_000_000);
const BAR_WIDTH = 30;

export const simulateCommand = commandWithGames('simulate')
  .description('let bots play many matches with no server, and report how they ended')
  .argument('<game>', "a game's id, such as battle-royale")
  .option('--seats <n>', 'players in each match (default: 2, or the nearest that the game takes)', count)
  .option('--matches <n>', 'how many matches to play', count, 1000)
  .option('--seed <text>', 'the same seed plays the same matches', '1')
  .option('--options <json>', "the game's options", jsonArgument, {})
  .option('--entrants <json>', 'what the seats bring, in order: [{"entry": …, "grant": …}]', jsonArgument)
  .addOption(
    new Option(
      '--bots <kind>',
      "the game's own, random ones, or one of its own among random ones, in each seat in turn",
    )
      .choices(LINE_UPS)
      .default('real'),
  )
  .addOption(new Option('--level <level>', "how well the game's own bot plays (default: normal)").choices(BOT_LEVELS))
  .addOption(
    new Option('--against <level>', 'seat one such bot among bots of this level, in each seat in turn')
      .choices(BOT_LEVELS)
      .conflicts('bots'),
  )
  .option('--max-turns <n>', 'give up on a match that lasts longer', count, 10_000)
  .option('--json', 'print the report as JSON')
  .action(async (id: string, flags: PlanOptions & GameOptions & { json?: boolean }) => {
    const plan = planOf(await loadGames(flags.games, flags.builtIns), id, flags);
    const report = reportOn(plan, playWithProgress(plan));
    print(flags.json ? JSON.stringify(report, null, 2) : reportAsText(report));
  });

function playWithProgress(plan: Plan): Outcome[] {
  if (!process.stderr.isTTY) return [...simulate(plan)];
  const played: Outcome[] = [];
  const step = Math.ceil(plan.matches / 200);
  try {
    for (const outcome of simulate(plan)) {
      if (played.push(outcome) % step !== 0) continue;
      const bar = '█'.repeat((BAR_WIDTH * played.length) / plan.matches).padEnd(BAR_WIDTH, '░');
      process.stderr.write(`\r${bar} ${played.length}/${plan.matches}`);
    }
    return played;
  } finally {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
