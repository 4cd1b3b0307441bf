import { InvalidArgumentError, Option } from 'commander';
import type { Staff } from '../../functions/features/staff/action.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { print } from '../../functions/platform/terminal.ts';
import type * as Commands from '../../tools/admin/commands.ts';
import { wholeNumber } from '../arguments.ts';
import { addDataCommands } from './data.ts';
import { type StaffFlags, staffCommand } from './flags.ts';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };

export const adminCommand = staffCommand('admin')
  .description('look after a local data folder or a deployed table, while its server runs or not')
  .option('--why <text>', 'for the audit log')
  .option('--json', 'print JSON')
  .configureHelp({ showGlobalOptions: true });

adminCommand
  .command('list')
  .description('list what needs attention: stalled and overdue matches, open reports and failing deliveries')
  .action(() => run(({ list }, staff) => list(staff)));

adminCommand
  .command('figures')
  .description("count each game's matches, players, turns and missed turns, by day")
  .option('--days <n>', 'how many days', wholeNumber(1, 366), 14)
  .action(({ days }: { days: number }) => run(({ figures }, staff) => figures(staff, days)));

adminCommand
  .command('audit')
  .description('list what the staff have done, newest first')
  .option('--player <id>', 'only what was done to this player')
  .option('--match <id>', 'only what was done to this match')
  .option('--lookups', 'also list who looked at a player, a report or a move')
  .option('--limit <n>', 'how many', wholeNumber(1, 1_000_000), 50)
  .action((flags: Commands.AuditFlags) => run(({ audit }, staff) => audit(staff, flags)));

adminCommand
  .command('show <match>')
  .description('show where a match stands, with none of its secrets')
  .action((id: string) => run(({ show }, staff) => show(staff, id)));

adminCommand
  .command('trace <match>')
  .description("show what happened to a seat's move in a turn")
  .requiredOption('--seat <n>', 'from 0, as show and player give it', wholeNumber(0, 99))
  .requiredOption('--turn <n>', 'from 1', wholeNumber(1, 1_000_000_000))
  .option('--reveal', 'trace a secret turn of an unfinished match, which shows whether the seat had a move')
  .action((id: string, where: Commands.TraceFlags) => run(({ trace }, staff) => trace(staff, id, where)));

adminCommand
  .command('retry [match...]')
  .description("resolve stuck turns now, with this machine's rules (default: every stalled match)")
  .action((ids: string[]) => run(({ retry }, staff) => retry(staff, ids)));

adminCommand
  .command('check-rules')
  .description("play recent stored turns again with this machine's rules, and fail if any differs")
  .option('--turns <n>', "how many of each match's latest turns, besides its set-up", wholeNumber(1, 1_000_000), 10)
  .option('--matches <n>', 'the most matches, running or finished in the last 30 days', wholeNumber(1, 1_000_000), 500)
  .addOption(new Option('--all', 'every turn of every match; it reads the whole table').conflicts(['turns', 'matches']))
  .option('--since <time>', 'only what was played in this time, such as 2h, after an edit that you meant', days(30))
  .action((flags: Commands.RulesFlags) => run(({ checkStoredTurns }, staff) => checkStoredTurns(staff, flags)));

adminCommand
  .command('abort <match>')
  .description('end a match for good, with no result')
  .action((id: string) => run(({ abort }, staff) => abort(staff, id)));

adminCommand
  .command('extend')
  .description('give open turns more time, counted from now where the deadline has passed')
  .argument('<time>', 'such as 90s, 30m, 2h or 1d', days(30))
  .argument('[match...]', 'by default, every match')
  .action((time: number, ids: string[]) => run(({ extend }, staff) => extend(staff, time, ids)));

adminCommand
  .command('find <query>')
  .description("find a player by id, handle, mail address or your backend's id")
  .action((query: string) => run(({ find }, staff) => find(staff, query)));

adminCommand
  .command('player <player>')
  .description("show a player's account, channels and matches, and the reports about them")
  .action((id: string) => run(({ player }, staff) => player(staff, id)));

for (const [name, description] of [
  ['ban', "refuse a player's requests"],
  ['mute', 'stop a player from writing to others'],
] as const) {
  adminCommand
    .command(`${name} <player>`)
    .description(description)
    .option('--for <time>', 'such as 12h, 3d or 2w (default: until it is lifted)', days(3650))
    .option('--reason <text>', 'shown to the player')
    .action((id: string, terms: Commands.Terms) => run((commands, staff) => commands[name](staff, id, terms)));

  adminCommand
    .command(`un${name} <player>`)
    .description(`lift a ${name}`)
    .action((id: string) => run((commands, staff) => commands[`un${name}`](staff, id)));
}

adminCommand
  .command('reset-name <player>')
  .description("erase a player's name for good, and ask them for another")
  .option('--handle', 'take their handle away too')
  .action((id: string, { handle }: { handle?: true }) => run(({ resetName }, staff) => resetName(staff, id, handle)));

adminCommand
  .command('reports')
  .description('list the open reports of chat messages, newest first')
  .option('--closed', 'list the closed ones')
  .option('--limit <n>', 'how many', wholeNumber(1, 10_000), 50)
  .action(({ limit, closed }: { limit: number; closed?: true }) =>
    run(({ reports }, staff) => reports(staff, limit, closed)),
  );

adminCommand
  .command('report <id>')
  .description('show a reported message, with the messages round it')
  .action((id: string) => run(({ report }, staff) => report(staff, id)));

adminCommand
  .command('remove-message <id>')
  .description('erase a chat message for good')
  .action((id: string) => run(({ removeMessage }, staff) => removeMessage(staff, id)));

adminCommand
  .command('close-report <id>')
  .description('close every report of a message')
  .action((id: string) => run(({ closeReport }, staff) => closeReport(staff, id)));

addDataCommands(adminCommand);

async function run(act: (commands: typeof Commands, staff: Staff) => Promise<Commands.Outcome>): Promise<void> {
  // Imported here so that the other commands start without the server's libraries.
  const [commands, { asStaff }] = await Promise.all([
    import('../../tools/admin/commands.ts'),
    import('../../tools/admin/staff.ts'),
  ]);
  const flags = adminCommand.opts<StaffFlags & { json?: boolean }>();
  await asStaff(flags, async (staff) => {
    const { json, text, failed } = await act(commands, staff);
    print(flags.json ? JSON.stringify(json, null, 2) : text);
    if (failed) process.exitCode = 1;
  });
}

/** Parses a length of time of up to `most` days, and gives it in milliseconds. */
function days(most: number): (text: string) => number {
  return (text) => {
    const [, amount, unit = ''] = /^(\d+)([smhdw])$/.exec(text) ?? [];
    const milliseconds = Number(amount) * (UNITS[unit] ?? 0);
    if (milliseconds > 0 && milliseconds <= most * DAY) return milliseconds;
    throw new InvalidArgumentError(`Expected a time from 1s to ${most}d, such as 30m or 2h.`);
  };
}
