import { InvalidArgumentError, Option } from 'commander';
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import type { Services } from '../../functions/platform/services.ts';
import { print } from '../../functions/platform/terminal.ts';
import type * as Actions from '../../tools/admin/actions.ts';
import type { Target } from '../../tools/admin/connect.ts';
import { errorText } from '../../tools/admin/text.ts';
import { httpUrl, wholeNumber } from '../arguments.ts';
import { commandWithGames } from '../game-flags.ts';
import { addDataCommands } from './data.ts';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

export const adminCommand = commandWithGames('admin')
  .description('look after a local data folder or a deployed table, while its server runs or not')
  .addOption(
    new Option('--data <dir>', "a local server's data").default('.turnseal').conflicts(['table', 'dynamodbEndpoint']),
  )
  .option('--table <name>', 'a deployed table, reached with your AWS credentials')
  .option('--region <name>', "the table's region (default: your AWS profile's)")
  .option('--dynamodb-endpoint <url>', 'a DynamoDB emulator that a local server uses', httpUrl)
  .option('--json', 'print JSON')
  .configureHelp({ showGlobalOptions: true });

adminCommand
  .command('list')
  .description('list the matches that are stalled or overdue')
  .action(() => run(({ list }, services) => list(services)));

adminCommand
  .command('show <match>')
  .description('show where a match stands, with none of its secrets')
  .action((id: string) => run(({ show }, services) => show(services, id)));

adminCommand
  .command('retry [match...]')
  .description("resolve stuck turns now, with this machine's rules (default: every stalled match)")
  .action((ids: string[]) => run(({ retry }, services) => retry(services, ids)));

adminCommand
  .command('check-rules')
  .description("play recent stored turns again with this machine's rules, and fail if any differs")
  .option('--turns <n>', "how many of each match's latest turns, besides its set-up", wholeNumber(1, 1_000_000), 10)
  .option('--matches <n>', 'the most matches, running or finished in the last 30 days', wholeNumber(1, 1_000_000), 500)
  .addOption(new Option('--all', 'every turn of every match; it reads the whole table').conflicts(['turns', 'matches']))
  .option('--since <time>', 'only what was played in this time, such as 2h, after an edit that you meant', duration)
  .action((flags: Actions.RulesFlags) => run(({ checkStoredTurns }, services) => checkStoredTurns(services, flags)));

adminCommand
  .command('abort <match>')
  .description('end a match for good, with no result')
  .action((id: string) => run(({ abort }, services) => abort(services, id)));

adminCommand
  .command('extend')
  .description('give open turns more time, counted from now where the deadline has passed')
  .argument('<time>', 'such as 90s, 30m, 2h or 1d', duration)
  .argument('[match...]', 'by default, every match')
  .action((time: number, ids: string[]) => run(({ extend }, services) => extend(services, time, ids)));

adminCommand
  .command('ban <player>')
  .description("refuse a player's requests")
  .option('--reason <text>', 'shown to the player')
  .action((id: string, { reason }: { reason?: string }) => run(({ ban }, services) => ban(services, id, reason)));

adminCommand
  .command('unban <player>')
  .description('lift a ban')
  .action((id: string) => run(({ unban }, services) => unban(services, id)));

adminCommand
  .command('reports')
  .description('list reported chat messages, newest first')
  .option('--limit <n>', 'how many', wholeNumber(1, 10_000), 50)
  .action(({ limit }: { limit: number }) => run(({ reports }, services) => reports(services, limit)));

addDataCommands(adminCommand);

async function run(act: (actions: typeof Actions, services: Services) => Promise<Actions.Outcome>): Promise<void> {
  // Imported here so that the other commands start without the server's libraries.
  const [actions, { withServices }] = await Promise.all([
    import('../../tools/admin/actions.ts'),
    import('../../tools/admin/connect.ts'),
  ]);
  const flags = adminCommand.opts<Target & { json?: boolean }>();
  await withServices(flags, async (services) => {
    const { json, text, failed } = await act(actions, services);
    print(flags.json ? JSON.stringify(json, null, 2) : text);
    if (failed) process.exitCode = 1;
  }).catch((error: unknown) => {
    throw new Error(errorText(error));
  });
}

function duration(text: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const milliseconds = Number(amount) * (UNITS[unit] ?? 0);
  if (milliseconds > 0 && milliseconds <= 30 * DAY) return milliseconds;
  throw new InvalidArgumentError('Expected a time from 1s to 30d, such as 30m or 2h.');
}
