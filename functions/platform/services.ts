import { EventEmitter } from 'node:events';
import type { Catalogue } from '../../core/engine/catalogue.ts';
import { Allowances } from './allowances.ts';
import { Cache } from './cache.ts';
import type { Clock } from './clock.ts';
import { DailyFigures } from './daily-figures.ts';
import { KeyedMutex } from './keyed-mutex.ts';
import type { Log } from './log.ts';
import { ReadCoalescer } from './read-coalescer.ts';
import type { Senders } from './senders.ts';
import type { Config } from './settings.ts';
import { SingleFlight } from './single-flight.ts';
import type { Sockets } from './sockets.ts';
import { Tab } from './tab.ts';
import type { Due, Table } from './table.ts';
import { TtlCache } from './ttl-cache.ts';
import type { WakeUpQueue } from './wake-ups.ts';

/** What a host provides: Lambda, `turnseal serve` or a test. */
export interface Host {
  table: Table;
  clock: Clock;
  wakeUps: WakeUpQueue;
  log: Log;
  games: Catalogue;
  config: Config;
  /** The operator's wording of mail and pushes: ICU messages, by language and then by id. */
  messages?: Record<string, Record<string, string>>;
  /** For counts that need not outlive the host. By default `table`, which all the processes of a host share. */
  scratch?: Table;
  /** Runs a turn's rules when their time comes, on a host whose process serves many callers at once. */
  paced?<Outcome>(lane: string, work: () => Outcome): Promise<Outcome>;
  /** Absent where live matches are off. */
  sockets?: Sockets;
  /** The keys of the operator's backend, with commas or spaces between them. Absent where its routes are off. */
  serviceKeys?(): Promise<string>;
  /** Called after each pass that erases a deleted account, for a host whose files keep what was deleted. */
  onErased?(deletion: ErasurePass): Promise<void>;
  /** For a host whose disk can fill up. */
  writeOutage?: WriteOutage;
}

export interface WriteOutage {
  /** Set from the first failed write until a heartbeat has recorded the outage. */
  since?: number;
}

export interface ErasurePass extends Due {
  /** When the player deleted the account. */
  askedAt: number;
}

/** The host, plus the in-memory state of one process. Losing that state loses no data. */
export interface Services extends Host {
  cache: Cache;
  ttlCache: TtlCache;
  keyedMutex: KeyedMutex;
  singleFlight: SingleFlight;
  readCoalescer: ReadCoalescer;
  allowances: Allowances;
  /** The host calls its `save`. */
  figures: DailyFigures;
  /** `metered` gives each request, job and push its own. Outside them it has no payer. */
  tab: Tab;
  /** Emits a match's id when this process changes the match, so that long polls can answer without delay. */
  changes: EventEmitter<Record<string, [change: 'move' | 'match']>>;
}

export type ResolverServices = Services & Senders;

/** The few services that a function uses. One that uses most of them takes `Services`. */
export type Needs<Name extends keyof ResolverServices> = Pick<ResolverServices, Name>;

export function servicesOf(host: Host): Services {
  const changes: Services['changes'] = new EventEmitter();
  const allowances = new Allowances(host);
  const cache = new Cache();
  return {
    ...host,
    allowances,
    tab: new Tab({ ...host, allowances }),
    cache,
    figures: new DailyFigures({ ...host, cache }),
    ttlCache: new TtlCache(host.clock),
    keyedMutex: new KeyedMutex(),
    singleFlight: new SingleFlight(),
    readCoalescer: new ReadCoalescer(),
    changes: changes.setMaxListeners(0),
  };
}
