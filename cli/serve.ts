import { setFlagsFromString } from 'node:v8';
import { terminalLog } from '../functions/hosts/local/log.ts';
import { bundleBoards } from '../functions/packaging/board-file.ts';
import { loadGames } from '../functions/packaging/game-file.ts';
import { configSchema } from '../functions/platform/config.ts';
import { errorFields } from '../functions/platform/log.ts';
import { print, printError } from '../functions/platform/terminal.ts';
import { httpUrl, wholeNumber } from './arguments.ts';
import type { GameFlags } from './game-flags.ts';
import { commandWithGames } from './game-flags.ts';
import { type AccountFlags, accountConfig, accountOptions, serviceKeysOf } from './serve/account-flags.ts';
import { type NotificationFlags, notificationOptions, notificationSettings } from './serve/notification-flags.ts';
import type { PushFlags } from './serve/push-flags.ts';
import { pushOptions, pushSettings } from './serve/push-flags.ts';

interface Flags extends NotificationFlags, PushFlags, AccountFlags, GameFlags {
  port: number;
  host: string;
  data: string;
  dynamodbEndpoint?: string;
  publicUrl?: string;
  boards?: string;
}

export const serveCommand = commandWithGames('serve')
  .description('run the server on this machine, with no AWS account')
  .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 8787)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--data <dir>', 'where matches are kept across restarts', '.turnseal')
  .option('--dynamodb-endpoint <url>', 'use this DynamoDB emulator in place of the data folder', httpUrl)
  .option('--public-url <url>', 'where players reach this server, for links', httpUrl)
  .option('--boards <file>', 'a browser module of boards for your games')
  .action(serve);
for (const option of [...accountOptions, ...notificationOptions, ...pushOptions]) serveCommand.addOption(option);

async function serve(flags: Flags): Promise<void> {
  // The AWS SDK otherwise opens with a page about Node versions that it will drop.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // On a machine with memory to spare, V8 lets its heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  // Imported here so that the other commands start without the server's libraries.
  const { startServer } = await import('../functions/hosts/local/server.ts');

  const games = await loadGames(flags.games, flags.builtIns);
  const boards = flags.boards === undefined ? undefined : await bundleBoards(flags.boards);
  const { senders, ...notifications } = await notificationSettings(flags);
  const { pushSecret, ...push } = await pushSettings(flags);
  const serviceKeys = serviceKeysOf(flags);
  const config = configSchema.parse({
    ...push.config,
    ...notifications.config,
    ...accountConfig(flags),
    longPolling: true,
    publicUrl: flags.publicUrl,
  });
  const database = flags.dynamodbEndpoint
    ? await (await import('../functions/hosts/local/data/emulator.ts')).openEndpoint(flags.dynamodbEndpoint)
    : await (await import('../functions/hosts/local/data/folder.ts')).openDataFolder(flags.data, printError);
  // A promise that a game's rules start and drop must not end the matches of every other game.
  process.on('unhandledRejection', (error) => terminalLog.error('A promise failed unheeded', errorFields(error)));
  // npm passes on a Ctrl-C that the terminal has already sent, so a second signal must not cut the stop short.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  try {
    const server = await startServer({
      host: flags.host,
      port: flags.port,
      store: database.store,
      games,
      boards,
      config,
      senders: { ...senders, pushSecret },
      serviceKeys,
      proxies: flags.proxies,
    });
    print(`Turnseal is listening on ${server.url}, with its data in ${flags.dynamodbEndpoint ?? flags.data}`);
    print(notifications.summary);
    print(`Open ${server.url} to play. The API is described at ${server.url}/docs. A first request:\n`);
    print(`  curl ${server.url}/v1/players -d '{"name":"Ada"}'\n`);
    await interrupted;
    await server.stop();
  } finally {
    database.close();
  }
  print('Turnseal has stopped.');
  // A slow receiver may still hold a connection open.
  process.exit();
}
