import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { bundleBoards } from '../../packaging/board-file.ts';
import { type GameOptions, loadGames } from '../../packaging/game-file.ts';
import { errorFields } from '../../platform/log.ts';
import { type Config, settingsSchema } from '../../platform/settings.ts';
import { printError } from '../../platform/terminal.ts';
import { listensEverywhere } from './listen.ts';
import { terminalLog } from './log.ts';
import { localSenders, type Secrets, serviceKeysOf } from './secrets.ts';
import { type LocalSettings, startServer } from './server.ts';

/** The fields are named after the flags of `turnseal serve`. */
export interface ServeOptions extends Secrets, GameOptions, Pick<LocalSettings, 'host' | 'port' | 'proxies'> {
  boards?: string;
  data: string;
  dynamodbEndpoint?: string;
  /** Unparsed input for `settingsSchema`. */
  settings: Record<string, unknown>;
}

/** Runs a server in this process until it gets SIGINT or SIGTERM. `mail` says where mail goes. */
export async function serve(
  options: ServeOptions,
  onListening: (server: { url: string; mail: string }) => void,
): Promise<void> {
  const { host, data, dynamodbEndpoint, smtp } = options;
  // On a machine with memory to spare, V8 lets its heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');

  const games = await loadGames(options.games, options.builtIns);
  const boards = options.boards === undefined ? undefined : await bundleBoards(options.boards);
  const config = configOf(options);
  const outbox = join(data, 'outbox');
  const senders = await localSenders(options, config, outbox);
  const serviceKeys = serviceKeysOf(options);
  if (!config.guests && !config.oidc && !serviceKeys) {
    throw new Error(
      'Give --oidc-issuer with --no-guests, or --oidc or --service-key. Otherwise nobody could make an account.',
    );
  }
  const hasLinks = config.publicUrl !== undefined || !listensEverywhere(host);
  if (smtp && !hasLinks) throw new Error(`Give --public-url with --smtp: a link cannot lead to ${host}.`);
  const destination = smtp ? `sent through ${new URL(smtp).host}` : `written to ${outbox}`;

  const { store, close } = dynamodbEndpoint
    ? await (await import('./data/emulator.ts')).openEndpoint(dynamodbEndpoint)
    : await (await import('./data/folder.ts')).openDataFolder(data, printError);
  // An unhandled rejection in one game's rules must not crash the server for every other game.
  process.on('unhandledRejection', (error) => terminalLog.error('A promise failed unheeded', errorFields(error)));
  // npm forwards a Ctrl-C that the terminal has already sent, so a second signal must not interrupt the shutdown.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  try {
    const { url, stop } = await startServer({ ...options, store, games, boards, config, senders, serviceKeys });
    onListening({ url, mail: hasLinks ? destination : 'off until you give --public-url' });
    await interrupted;
    await stop();
  } finally {
    close();
  }
}

/** A push service is on if its secret is given. Long polling costs nothing locally, so it is always on. */
function configOf({ settings, fcmServiceAccount, apnsKey }: ServeOptions): Config {
  const { keyId, teamId, topic } = Object(settings.apns);
  if (new Set([apnsKey, keyId, teamId, topic].map(Boolean)).size > 1) {
    throw new Error('Give --apns-key, --apns-key-id, --apns-team-id and --apns-topic together.');
  }
  return settingsSchema.parse({
    mailFrom: 'Turnseal <turnseal@localhost>',
    ...settings,
    fcm: fcmServiceAccount && (settings.fcm ?? {}),
    apns: apnsKey && settings.apns,
    longPolling: true,
  });
}
