import { MatchState, progressOf } from './match-state.ts';
import { sleep } from './time.ts';
import type { Match, Schemas } from './types.ts';

interface Reply {
  /** Missing if nothing has changed. */
  match: Match | undefined;
  etag: string | undefined;
  retryAfterSeconds: number | undefined;
  /** When the server answered, by its own clock. */
  answeredAt: number;
}

export interface FeedSource {
  /** Reads the match. With an ETag it is a long poll, which the server holds until something changes. */
  read(etag: string | undefined, signal: AbortSignal): Promise<Reply>;
  /** The server's time. */
  now(): number;
  /** Called when a read finds a turn that should have been pushed. */
  onMissedPush(): void;
}

/** Stops a busy loop if a proxy answers a long poll at once, with no Retry-After. */
const MIN_POLL_INTERVAL = 1000;
/** How long to wait for an expected push before reading the match. Deadlines fire on whole seconds, so allow two. */
const PUSH_GRACE = 2000;

/** Keeps up with one match: by pushes and a rare read while the socket is live, and otherwise by polling. */
export class Feed {
  readonly #state = new MatchState();
  readonly #source: FeedSource;
  #isLive = false;
  #hasUpdate = false;
  #mustRead = true;
  /** When the next read is due, by this device's clock. */
  #nextReadAt = 0;
  #etag?: string;
  #interruption = new AbortController();
  #request = new AbortController();

  constructor(source: FeedSource) {
    this.#source = source;
  }

  /** Waits until the match may have changed, and returns it. Throws if a read fails. */
  async next(): Promise<Match | undefined> {
    this.#interruption = new AbortController();
    const isDue = (): boolean => this.#mustRead || Date.now() >= this.#nextReadAt;
    if (!this.#hasUpdate && !isDue()) await sleep(this.#nextReadAt - Date.now(), this.#interruption.signal);
    if (isDue()) await this.#read();
    this.#hasUpdate = false;
    return this.#state.view();
  }

  /** Makes `next` return now, with no more reads. */
  stop(): void {
    [this.#mustRead, this.#nextReadAt] = [false, Infinity];
    this.#request.abort();
    this.#interruption.abort();
  }

  onLive(isLive: boolean): void {
    this.#isLive = isLive;
    if (!isLive) this.readNow();
    else if (this.#etag) this.#request.abort();
    this.#etag = undefined;
    this.#scheduleFallbackRead();
  }

  onMessage(message: Schemas['LiveMessage']): void {
    if (message.type === 'changed') this.readNow();
    if (message.type === 'match') {
      this.#state.applyView(message.match as Match, Date.parse(message.at));
      this.#scheduleFallbackRead();
      this.#signalUpdate();
    }
    if (message.type === 'ready') {
      this.#state.applyReadiness({ ...message, at: Date.parse(message.at) });
      this.#signalUpdate(message.turn);
    }
  }

  /** This client has sealed a move. */
  onReceipt(receipt: Schemas['Receipt']): void {
    this.#state.applyReceipt(receipt);
    if (this.#isLive) this.#signalUpdate();
    else this.readNow();
  }

  readNow(): void {
    this.#mustRead = true;
    this.#interruption.abort();
  }

  /**
   * Wakes `next`. If a turn should resolve now, or the server has reached `openTurn` and this feed has not, it also
   * schedules a read in case the push is lost.
   */
  #signalUpdate(openTurn = 0): void {
    const match = this.#state.view();
    const isComplete =
      match?.status === 'active' &&
      match.resolve === 'when-ready' &&
      match.players.every(({ toMove, ready }) => ready || !toMove);
    if (isComplete || openTurn > (match?.turn ?? 0))
      this.#nextReadAt = Math.min(this.#nextReadAt, Date.now() + PUSH_GRACE);
    [this.#hasUpdate, this.#etag] = [true, undefined];
    this.#interruption.abort();
  }

  /** In case a push is lost, read the match just after its deadline, or after 15 to 60 seconds of silence. */
  #scheduleFallbackRead(): void {
    const { deadline, botsAt, turnSeconds } = this.#state.view() ?? {};
    const due = deadline ?? botsAt;
    const silence = 1000 * Math.min(60, Math.max(15, 2 * (turnSeconds ?? Infinity)));
    const untilDue = due ? Math.max(0, Date.parse(due) - this.#source.now()) : Infinity;
    this.#nextReadAt = Date.now() + Math.min(silence, untilDue + PUSH_GRACE);
  }

  async #read(): Promise<void> {
    const [askedAt, knownAt, isFallbackRead] = [Date.now(), this.#state.at, this.#isLive && !this.#mustRead];
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#mustRead = false;
    let reply: Reply;
    try {
      reply = await this.#source.read(this.#etag, signal);
    } catch (error) {
      if (signal.aborted) return;
      // Without an ETag the next read is not a long poll, so it shows at once that the connection is back.
      [this.#etag, this.#mustRead] = [undefined, true];
      throw error;
    }

    const { match, etag, retryAfterSeconds, answeredAt } = reply;
    const before = this.#state.view();
    // Date the view by the earliest time at which the server could have read it. It is no older than what was known
    // then.
    if (match) this.#state.applyView(match, Math.max(knownAt, answeredAt - (Date.now() - askedAt) || 0));
    if (isFallbackRead && progressOf(match) > progressOf(before)) this.#source.onMissedPush();
    if (this.#isLive) return this.#scheduleFallbackRead();
    const pause = match && (etag ?? this.#etag) !== this.#etag ? 0 : MIN_POLL_INTERVAL;
    this.#etag = etag ?? this.#etag;
    this.#nextReadAt = retryAfterSeconds ? Date.now() + retryAfterSeconds * 1000 : askedAt + pause;
  }
}
