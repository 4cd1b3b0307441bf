import { Latest, progressOf } from './latest.ts';
import { sleep } from './time.ts';
import type { Match, Schemas } from './types.ts';

interface Reply {
  /** Missing if nothing has changed. */
  match: Match | undefined;
  etag: string | undefined;
  retryAfterSeconds: number | undefined;
  /** On the server's clock. */
  answeredAt: number;
}

export interface Origin {
  /** With an ETag, the server holds the request until something changes. */
  read(etag: string | undefined, signal: AbortSignal): Promise<Reply>;
  /** The server's time. */
  now(): number;
  /** Called when a read finds a turn that should have been pushed. */
  onMissedPush(): void;
}

/** Keeps polling from spinning if something between here and the server answers at once, with no Retry-After. */
const QUIET_POLL = 1000;
/** How long a push that must be coming is waited for. The queue behind a deadline counts in whole seconds. */
const PUSH_GRACE = 2000;

/** Keeps up with one match: by pushes and a rare read while the socket is live, and otherwise by polling. */
export class Feed {
  readonly #latest = new Latest();
  readonly #origin: Origin;
  #isLive = false;
  #hasNews = false;
  #mustRead = true;
  /** On this device's clock. */
  #nextReadAt = 0;
  #etag?: string;
  #interruption = new AbortController();
  #request = new AbortController();

  constructor(origin: Origin) {
    this.#origin = origin;
  }

  /** Waits until the match may have changed, and gives it. Throws as a read does. */
  async next(): Promise<Match | undefined> {
    this.#interruption = new AbortController();
    const isDue = (): boolean => this.#mustRead || Date.now() >= this.#nextReadAt;
    if (!this.#hasNews && !isDue()) await sleep(this.#nextReadAt - Date.now(), this.#interruption.signal);
    if (isDue()) await this.#read();
    this.#hasNews = false;
    return this.#latest.view();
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
    this.#planCheck();
  }

  onMessage(message: Schemas['LiveMessage']): void {
    if (message.type === 'changed') this.readNow();
    if (message.type === 'match') {
      this.#latest.takeView(message.match as Match, Date.parse(message.at));
      this.#planCheck();
      this.#tell();
    }
    if (message.type === 'ready') {
      this.#latest.takeReadiness({ ...message, at: Date.parse(message.at) });
      this.#tell(message.turn);
    }
  }

  /** This client has sealed a move. */
  onReceipt(receipt: Schemas['Receipt']): void {
    this.#latest.takeReceipt(receipt);
    if (this.#isLive) this.#tell();
    else this.readNow();
  }

  readNow(): void {
    this.#mustRead = true;
    this.#interruption.abort();
  }

  /** `openTurn` is one that the server is known to have reached. */
  #tell(openTurn = 0): void {
    const match = this.#latest.view();
    const isComplete =
      match?.status === 'active' &&
      match.resolve === 'when-ready' &&
      match.players.every(({ toMove, ready }) => ready || !toMove);
    if (isComplete || openTurn > (match?.turn ?? 0))
      this.#nextReadAt = Math.min(this.#nextReadAt, Date.now() + PUSH_GRACE);
    [this.#hasNews, this.#etag] = [true, undefined];
    this.#interruption.abort();
  }

  /** A push may be lost, so the match is read just after its deadline, and after two turns' silence: 15 to 60 seconds. */
  #planCheck(): void {
    const { deadline, botsAt, turnSeconds } = this.#latest.view() ?? {};
    const due = deadline ?? botsAt;
    const silence = 1000 * Math.min(60, Math.max(15, 2 * (turnSeconds ?? Infinity)));
    const untilDue = due ? Math.max(0, Date.parse(due) - this.#origin.now()) : Infinity;
    this.#nextReadAt = Date.now() + Math.min(silence, untilDue + PUSH_GRACE);
  }

  async #read(): Promise<void> {
    const [askedAt, knownAt, isCheck] = [Date.now(), this.#latest.at, this.#isLive && !this.#mustRead];
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#mustRead = false;
    let reply: Reply;
    try {
      reply = await this.#origin.read(this.#etag, signal);
    } catch (error) {
      if (signal.aborted) return;
      // So that the next request is not held, and shows at once that the connection is back.
      [this.#etag, this.#mustRead] = [undefined, true];
      throw error;
    }

    const { match, etag, retryAfterSeconds, answeredAt } = reply;
    const before = this.#latest.view();
    // The read began no earlier than this, and after all that had arrived when it was asked for.
    if (match) this.#latest.takeView(match, Math.max(knownAt, answeredAt - (Date.now() - askedAt) || 0));
    if (isCheck && progressOf(match) > progressOf(before)) this.#origin.onMissedPush();
    if (this.#isLive) return this.#planCheck();
    const rest = match && (etag ?? this.#etag) !== this.#etag ? 0 : QUIET_POLL;
    this.#etag = etag ?? this.#etag;
    this.#nextReadAt = retryAfterSeconds ? Date.now() + retryAfterSeconds * 1000 : askedAt + rest;
  }
}
