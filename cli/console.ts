import { print } from '../functions/platform/terminal.ts';
import { type StaffFlags, staffCommand } from './admin/flags.ts';
import { wholeNumber } from './arguments.ts';

export const consoleCommand = staffCommand('console')
  .description('open a page on this machine that looks after a data folder or a deployed table')
  .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 8789)
  .action(async (flags: StaffFlags & { port: number }) => {
    const [{ asStaff }, { startConsole }] = await Promise.all([
      import('../tools/admin/staff.ts'),
      import('../tools/console/server.ts'),
    ]);
    await asStaff(flags, async (staff) => {
      // npm forwards a Ctrl-C that the terminal has already sent, so a second signal must not cut an action short.
      const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      const store = flags.table ?? flags.dynamodbEndpoint ?? flags.data;
      const { link, stop } = await startConsole(staff, { port: flags.port, operator: staff.signature.by, store });
      print(`Open ${link}\nThe link works once. For another, start the console again. Ctrl-C stops it.`);
      await interrupted;
      await stop();
    });
  });
