import { EventEmitter } from 'node:events';
import type { Catalogue } from '../../core/engine/catalogue.ts';
import { type RequestMeter, requestMeter } from './request-meter.ts';
import type { Mailer } from './senders.ts';
import type { WebhookCaller } from '../features/notifications/webhooks/webhook-call.ts';
import { Cache } from './cache.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Log } from './log.ts';
import type { Table } from './table.ts';
import type { WakeUpQueue } from './wake-ups.ts';

/** What a host provides: Lambda, `turnseal serve` or a test. */
export interface Host {
  table: Table;
  clock: Clock;
  wakeUps: WakeUpQueue;
  log: Log;
  games: Catalogue;
  config: Config;
  /** This and `webhookSecret` are needed only where wake-ups are handled. */
  mailer?: Mailer;
  /** In base64, for `config.webhookUrl`. */
  webhookSecret?: () => Promise<string>;
  /** In place of the network. */
  callWebhook?: WebhookCaller;
}

export type Senders = Pick<Host, 'mailer' | 'webhookSecret'>;

/** The host, and what one process keeps in memory. Nothing is lost with that memory. */
export interface Services extends Host {
  cache: Cache;
  countRequest: RequestMeter;
  /** Emits a match's id when this process has changed it, so that held requests need not wait for their next poll. */
  changes: EventEmitter<Record<string, [change: 'move' | 'match']>>;
}

export function servicesOf(host: Host): Services {
  const changes: Services['changes'] = new EventEmitter();
  return {
    ...host,
    cache: new Cache(host.clock),
    countRequest: requestMeter(host.clock, host.config),
    changes: changes.setMaxListeners(0),
  };
}
