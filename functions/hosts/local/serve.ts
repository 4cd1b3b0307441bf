import { setFlagsFromString } from 'node:v8';
import { openTable } from '../../app/features.ts';
import { fromHeaderOf, senderOf } from '../../features/notifications/mail/sender.ts';
import { requireServable } from '../../features/operations/gate.ts';
import { bundleBoards } from '../../packaging/board-file.ts';
import { type GameOptions, loadGames } from '../../packaging/game-file.ts';
import { systemClock } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { ReadCoalescer } from '../../platform/read-coalescer.ts';
import { type Config, settingsSchema } from '../../platform/settings.ts';
import { printError } from '../../platform/terminal.ts';
import { loadMessages } from '../messages-file.ts';
import type { Proxies } from './caller-ip.ts';
import { layoutOf } from './data/layout.ts';
import { isPublic, publicHostOf, requireSafeFlags } from './exposure.ts';
import { terminalLog } from './log.ts';
import { emptyOutbox } from './mail.ts';
import { requireSameRules } from './rules-check.ts';
import { localSenders, type Secrets, serviceKeysOf } from './secrets.ts';
import { type LocalSettings, startServer } from './server.ts';
import { watchWrites } from './write-outage.ts';

/** The fields are named after the flags of `turnseal serve`. */
export interface ServeOptions
  extends Secrets,
    GameOptions,
    Proxies,
    Pick<LocalSettings, 'host' | 'port' | 'replyPort'> {
  boards?: string;
  messages?: string;
  acceptChangedRules?: boolean;
  data: string;
  dynamodbEndpoint?: string;
  /** Unparsed input for `settingsSchema`. */
  settings: Record<string, unknown>;
}

/** Runs a server in this process until it gets SIGINT or SIGTERM. `mail` says where mail goes. */
export async function serve(
  options: ServeOptions,
  onListening: (server: { url: string; mail: string; replyPort?: number }) => void,
): Promise<void> {
  const { data, dynamodbEndpoint, smtp } = options;
  // On a machine with memory to spare, V8 lets its heap grow to four times what is in use. Twice is enough.
  setFlagsFromString('--heap-growing-percent=100');

  const games = await loadGames(options.games, options.builtIns);
  const boards = options.boards === undefined ? undefined : await bundleBoards(options.boards);
  const messages = await loadMessages(options.messages);
  const given = configOf(options);
  const exposure = { ...options, publicUrl: given.publicUrl };
  requireSafeFlags(exposure, given);
  const config = isPublic(exposure) ? forThePublic(given, options) : given;
  const outbox = layoutOf(data).outbox;
  const senders = await localSenders(options, given, outbox);
  const serviceKeys = serviceKeysOf(options);
  if (!config.guests && !config.oidc && !serviceKeys) {
    throw new Error(
      'Give --oidc-issuer with --no-guests, or --oidc or --service-key. Otherwise nobody could make an account.',
    );
  }
  const withoutSmtp = config.mailFrom
    ? `written to ${outbox}`
    : 'off. Other machines can reach this server, so it needs --smtp to send any.';

  const { store, compact, monitor, close } = dynamodbEndpoint
    ? await (await import('./data/emulator.ts')).openEndpoint(dynamodbEndpoint)
    : await (await import('./data/folder.ts')).openDataFolder(data, printError, halt);
  // An unhandled rejection in one game's rules must not crash the server for every other game.
  process.on('unhandledRejection', (error) => terminalLog.error('A promise failed unheeded', errorFields(error)));
  // npm forwards a Ctrl-C that the terminal has already sent, so a second signal must not interrupt the shutdown.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const closing = new AbortController();
  const monitoring = monitor?.(systemClock, closing.signal);
  try {
    if (!dynamodbEndpoint) await requireServable(openTable(store), undefined);
    const checker = { table: openTable(store), readCoalescer: new ReadCoalescer(), games, config };
    await requireSameRules({ ...checker, clock: systemClock, log: terminalLog }, options.acceptChangedRules);
    // Mail that an earlier run left there holds links that still sign in.
    if (isPublic(exposure)) await emptyOutbox(outbox);
    const files = { outbox, compact, ...(dynamodbEndpoint ? { store } : watchWrites(store, systemClock)) };
    const { url, replyPort, stop } = await startServer({
      ...options,
      ...files,
      games,
      boards,
      messages,
      config,
      senders,
      serviceKeys,
    });
    onListening({ url, replyPort, mail: smtp ? `sent through ${new URL(smtp).host}` : withoutSmtp });
    await interrupted;
    await stop();
  } finally {
    closing.abort();
    await monitoring;
    close();
  }
}

/** Ends the process as a kill would. An orderly stop writes to the folder, which may now hold a restored backup. */
function halt(fault: Error): never {
  printError(`turnseal: The server has stopped, so that it acknowledges nothing that would be lost. ${fault.message}`);
  process.exit(1);
}

/** A push service is on if its secret is given. Long polling costs nothing locally, so it is always on. */
function configOf({ settings, fcmServiceAccount, apnsKey }: ServeOptions): Config {
  const { keyId, teamId, topic } = Object(settings.apns);
  if (new Set([apnsKey, keyId, teamId, topic].map(Boolean)).size > 1) {
    throw new Error('Give --apns-key, --apns-key-id, --apns-team-id and --apns-topic together.');
  }
  const config = settingsSchema.parse({
    ...settings,
    fcm: fcmServiceAccount && (settings.fcm ?? {}),
    apns: apnsKey && settings.apns,
    longPolling: true,
  });
  return { mailFrom: defaultSender(config), ...config };
}

function defaultSender(config: Config): string {
  const host = publicHostOf(config) ?? 'localhost';
  if (!config.brand) return `Turnseal <turnseal@${host}>`;
  // `mailFrom` allows no angle bracket in a name.
  return fromHeaderOf({ ...senderOf(`play@${host}`), name: config.brand.name.replace(/[<>]/g, '') });
}

/** Turns off what is safe only on loopback: mail in files, and players' webhooks on the server's own network. */
function forThePublic(config: Config, { smtp }: Secrets): Config {
  return { ...config, mailFrom: smtp ? config.mailFrom : undefined, allowLocalWebhooks: false };
}
