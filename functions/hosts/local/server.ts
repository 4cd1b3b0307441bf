import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Catalogue } from '../../../core/engine/catalogue.ts';
import { createApp } from '../../app/api.ts';
import { openTable } from '../../app/features.ts';
import { wake } from '../../app/resolver.ts';
import type { LiveServices } from '../../features/live/followers.ts';
import { push } from '../../features/live/push.ts';
import { createSocketApp } from '../../features/live/socket-app.ts';
import { recordDeployment } from '../../features/operations/deployment.ts';
import { warnOfMissingRules } from '../../features/operations/missing-rules.ts';
import { problemResponse } from '../../http/errors.ts';
import { retryStalledMatches } from '../../match/play/interventions.ts';
import { DAY, MINUTE, SECOND, systemClock } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { errorFields } from '../../platform/log.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Senders } from '../../platform/senders.ts';
import { type Host, type ResolverServices, servicesOf } from '../../platform/services.ts';
import type { Config } from '../../platform/settings.ts';
import { type Sockets, socketUrlAt } from '../../platform/sockets.ts';
import { sweep } from '../../platform/sweep.ts';
import { heartbeat } from '../../platform/uptime.ts';
import { appLinkFiles } from '../../site/app-link-files.ts';
import { packagedFiles, type SiteFiles } from '../../site/files.ts';
import { createSite } from '../../site/site.ts';
import { storeInMemory } from '../../store/sqlite/in-memory.ts';
import { withBackPressure } from './back-pressure.ts';
import { callerIp, type Proxies, proxyRefusal, proxyWarning } from './caller-ip.ts';
import { isReachedDirectly } from './exposure.ts';
import { labelled } from './labels.ts';
import { listen } from './listen.ts';
import { terminalLog } from './log.ts';
import { createPacer } from './pacer.ts';
import { createPulse, PULSE } from './pulse.ts';
import { createPusher } from './pusher.ts';
import type { ReplyServer } from './reply-server.ts';
import { createScrubber, type DataFiles, scheduleScrub } from './scrub.ts';
import { SocketAwareRequest, SocketServer } from './socket-server.ts';
import { subscriptionsInMemory } from './subscriptions.ts';
import { timerQueue } from './timer-queue.ts';

/** Port 25 needs privileges. */
const DEFAULT_REPLY_PORT = 2525;

export interface LocalSettings extends Proxies, DataFiles {
  host: string;
  port: number;
  /** Where replies are received, if `config` has a `replyDomain`. */
  replyPort?: number;
  games: Catalogue;
  boards?: SiteFiles;
  messages?: Host['messages'];
  config: Config;
  senders: Senders;
  serviceKeys?: Host['serviceKeys'];
  writeOutage?: Host['writeOutage'];
}

export interface LocalServer {
  url: string;
  replyPort?: number;
  /** Lets requests and resolutions that are under way finish. The store stays open. */
  stop(): Promise<void>;
}

/** Runs the same app as Lambda does, with timers in place of EventBridge and SQS, and `ws` in place of API Gateway. */
export async function startServer(settings: LocalSettings): Promise<LocalServer> {
  const { host, port, replyPort = DEFAULT_REPLY_PORT, store, games, senders, serviceKeys } = settings;
  const server = createServer({ IncomingMessage: SocketAwareRequest, keepAliveTimeout: 65 * SECOND });
  const url = await listen(server, host, port);
  const publicUrl = settings.config.publicUrl ?? (isReachedDirectly(settings) ? url : undefined);
  const config = { ...settings.config, publicUrl };

  const table = openTable(store);
  const scratch = openTable(storeInMemory());
  const wakeUps = timerQueue(
    (wakeUp) => wake(resolver, wakeUp),
    (wakeUp) => labelled(services, wakeUp),
  );
  const socketServer = new SocketServer(systemClock);
  const pusher = createPusher((topic, events) => push(services, topic, events));
  const sockets: Sockets = {
    url: settings.config.publicUrl && socketUrlAt(settings.config.publicUrl),
    subscriptions: subscriptionsInMemory(),
    send: socketServer.send,
    publish: pusher.publish,
  };
  const services: LiveServices = {
    ...servicesOf({ table, scratch, clock: systemClock, wakeUps, log: terminalLog, games, config, serviceKeys }),
    sockets,
    paced: createPacer(systemClock),
    messages: settings.messages,
    writeOutage: settings.writeOutage,
  };
  const resolver: ResolverServices = { ...services, ...senders, onErased: (pass) => scheduleScrub(services, pass) };
  const scrub = createScrubber(services, settings);
  const files = new Map([...packagedFiles(), ...(settings.boards ?? []), ...appLinkFiles(config.appLinks)]);
  // Any start may bring other games or settings.
  const app = createApp(services, createSite(files, sockets.url, config.brand, newId()));
  socketServer.serve(server, createSocketApp(services), { ...settings, config });

  const stopper = new AbortController();
  const stopping = stopper.signal;
  setMaxListeners(0, stopping);
  const warned = new Set<string>();
  const answer = getRequestListener((request, { incoming }) => {
    const refusal = proxyRefusal(incoming, settings);
    if (refusal) return problemResponse(refusal);
    const warning = proxyWarning(incoming, settings.proxies);
    if (warning && !warned.has(warning)) {
      warned.add(warning);
      terminalLog.warn(warning);
    }
    return app.fetch(request, { stopping, ip: callerIp(incoming, settings.proxies) });
  });
  server.on('request', withBackPressure(answer, settings.proxies));

  async function repeat(job: () => Promise<unknown>, first: number, interval: number): Promise<void> {
    if (first > 0) await systemClock.sleep(first, stopping);
    for (; !stopping.aborted; await systemClock.sleep(interval, stopping)) {
      await job().catch((error: unknown) => terminalLog.error('A periodic task failed', errorFields(error)));
    }
  }
  const periodicJobs = [
    // The first pulse starts before any request or wake-up, so none sees a deadline that the downtime has yet to move.
    repeat(createPulse(services), 0, PULSE),
    repeat(async () => warnOfMissingRules(services, await recordDeployment(services)), 0, DAY),
    repeat(() => sweep(services), 0, MINUTE),
    repeat(async () => socketServer.closeExpired(), MINUTE, MINUTE),
    // Fixed rules arrive with a restart, so stalled matches are retried at start-up.
    repeat(() => retryStalledMatches(services), 0, DAY),
    repeat(() => table.deleteExpired(Date.now()), 10 * MINUTE, DAY),
    repeat(() => scratch.deleteExpired(Date.now()), 10 * MINUTE, 10 * MINUTE),
    repeat(scrub, 0, MINUTE),
    repeat(() => services.figures.save(), SECOND, SECOND),
  ];

  let replies: ReplyServer | undefined;
  async function stop(): Promise<void> {
    stopper.abort();
    const closed = once(server.close(), 'close');
    const idle = setInterval(() => server.closeIdleConnections(), 20);
    const cutOff = setTimeout(() => server.closeAllConnections(), 3 * SECOND);
    await Promise.all([closed, socketServer.stop(), replies?.stop(), wakeUps.stop(), ...periodicJobs]);
    await Promise.all([pusher.idle(), services.figures.save()]);
    await heartbeat(services, 0).catch(ignoring(unavailable));
    clearInterval(idle);
    clearTimeout(cutOff);
    await scrub({ atOnce: true });
  }

  try {
    // Imported here so that a server without replies starts without the libraries that read mail.
    if (config.replyDomain)
      replies = await (await import('./reply-server.ts')).startReplyServer(services, { host, port: replyPort });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, replyPort: replies?.port, stop };
}
