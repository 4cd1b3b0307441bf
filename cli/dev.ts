import { Command } from 'commander';
import { messageOf } from '../functions/platform/log.ts';
import { print, printError } from '../functions/platform/terminal.ts';
import { wholeNumber } from './arguments.ts';

export const devCommand = new Command('dev')
  .description('open the workbench: play your game from every seat, and see each change to its rules at once')
  .argument('<file>', 'a module of your own games')
  .option('--boards <file>', 'a browser module of boards for them')
  .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 8788)
  .action(async (games: string, { boards, port }: { boards?: string; port: number }) => {
    const { startWorkbench } = await import('../tools/workbench/server.ts');
    process.on('unhandledRejection', (error) => printError(messageOf(error)));
    const { url } = await startWorkbench({ games, boards, port });
    print(`Open ${url} for the workbench. It reloads when you save. Ctrl-C stops it.`);
  });
