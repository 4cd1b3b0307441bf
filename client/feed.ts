import { TurnsealError } from './error.ts';
import { MatchState, progressOf, readTime } from './match-state.ts';
import { pauseAfterRefusal, sleep } from './time.ts';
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
  /** Reads the match. With `hold` it is a long poll, which the server holds until the ETag no longer matches. */
  read(request: { etag: string | undefined; hold: boolean }, signal: AbortSignal): Promise<Reply>;
  /** Whether a person may be looking: the client runs in a page, and that is visible. */
  isWatched(): boolean;
  /** The server's time. */
  now(): number;
  /** Called when a read finds a turn that should have been pushed. */
  onMissedPush(): void;
}

/** Stops a busy loop if a proxy answers a long poll at once, with no Retry-After. */
const MIN_POLL_INTERVAL = 1000;
/** How often to poll while the server refuses long polls. */
const UNHELD_POLL_INTERVAL = 3000;
/** How long to wait for an expected push before reading the match. Deadlines fire on whole seconds, so allow two. */
const PUSH_GRACE = 2000;
/** The server mails only turns of ten minutes or more. This allows a minute for the push to arrive. */
const SLOW_TURN = 9 * 60_000;

/** How long a live feed goes without a read: two turns, from 15 to 60 seconds, or 5 minutes if turns last hours. */
function silenceSeconds(match: Match | undefined): number {
  return hasLongTurns(match) ? 300 : Math.min(60, Math.max(15, 2 * (match?.turnSeconds ?? Infinity)));
}

/** A match on a schedule has no `turnSeconds`. */
function hasLongTurns(match: Match | undefined): boolean {
  return match !== undefined && (match.turnSeconds ?? Infinity) > 3600;
}

/** Keeps up with one match: by pushes and a rare read while the socket is live, and otherwise by polling. */
export class Feed {
  /** While this is true the feed reads only when it is told to, and wants no pushes. */
  isDeferred = false;
  readonly #state = new MatchState();
  readonly #source: FeedSource;
  #isLive = false;
  #hasUpdate = false;
  #mustRead = true;
  /** When the next read is due, by this device's clock. */
  #nextReadAt = 0;
  /** Until then the server refuses long polls. */
  #noHoldUntil = 0;
  #etag?: string;
  #interruption = new AbortController();
  #request = new AbortController();

  constructor(source: FeedSource) {
    this.#source = source;
  }

  /** Waits until the match may have changed, and returns it. Throws if a read fails. */
  async next(): Promise<Match | undefined> {
    this.#interruption = new AbortController();
    // The end of a deferral returns with no read, so that the caller subscribes before a long poll can hold it up.
    const { isDeferred } = this;
    const wait = (): number => (isDeferred ? Infinity : this.#nextReadAt - Date.now());
    const isDue = (): boolean => this.#mustRead || wait() <= 0;
    if (!this.#hasUpdate && !isDue()) await sleep(wait(), this.#interruption.signal);
    if (isDue()) await this.#read();
    this.#hasUpdate = false;
    return this.#state.view();
  }

  deferUntil(end: Promise<unknown>): void {
    const resume = (): void => {
      this.isDeferred = false;
      this.#interruption.abort();
    };
    this.isDeferred = true;
    end.then(resume, resume);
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
    if (message.type !== 'match' && message.type !== 'ready') return;
    const turnBefore = this.#state.view()?.turn;
    if (this.#state.applyPush(message) === 'unsure' || this.#showsMailedTurn(turnBefore)) this.readNow();
    if (message.type === 'match') this.#scheduleFallbackRead();
    this.#signalUpdate(message.type === 'ready' ? message.turn : 0);
  }

  /** A push may reach a hidden tab, so only a read tells the server that a slow turn needs no mail. */
  #showsMailedTurn(turnBefore = Infinity): boolean {
    const { turn = 0, you, deadline } = this.#state.view() ?? {};
    if (turn <= turnBefore || !you || !deadline || !this.#source.isWatched()) return false;
    return Date.parse(deadline) - this.#source.now() > SLOW_TURN;
  }

  /** This client has sealed a move. */
  onReceipt(receipt: Schemas['Receipt']): void {
    this.#state.applyReceipt(receipt);
    // Only a read tells the server that the player has seen the new turn, which spares them its mail.
    const needsOutcome = receipt.turnClosed && (this.isDeferred || hasLongTurns(this.#state.view()));
    if ((this.#isLive || this.isDeferred) && !needsOutcome) this.#signalUpdate();
    else this.readNow();
  }

  /** A change by this client has failed, perhaps because the match is no longer as it was read. */
  onFailedChange(): void {
    if (this.isDeferred) this.readNow();
  }

  /** The client has another token, so a read that is under way would give someone else's view. */
  onNewToken(): void {
    this.#state.forgetReceipt();
    this.#etag = undefined;
    this.#request.abort();
    this.readNow();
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

  /** In case a push is lost, read the match just after its deadline, or after a silence. */
  #scheduleFallbackRead(): void {
    const { heldUntil, deadline, botsAt } = this.#state.view() ?? {};
    const due = heldUntil ?? deadline ?? botsAt;
    const silence = 1000 * silenceSeconds(this.#state.view());
    const untilDue = due ? Math.max(0, Date.parse(due) - this.#source.now()) : Infinity;
    this.#nextReadAt = Date.now() + Math.min(silence, untilDue + PUSH_GRACE);
  }

  async #read(): Promise<void> {
    const [askedAt, knownAt, isFallbackRead] = [Date.now(), this.#state.time.to, this.#isLive && !this.#mustRead];
    const hold = this.#etag !== undefined && !this.isDeferred && askedAt >= this.#noHoldUntil;
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#mustRead = false;
    let reply: Reply;
    try {
      reply = await this.#source.read({ etag: this.#etag, hold }, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof TurnsealError && error.status === 429 && (hold || this.#isLive))
        return this.#postpone(pauseAfterRefusal(error.retryAfterSeconds), hold);
      // Without an ETag the next read is not a long poll, so it shows at once that the connection is back.
      [this.#etag, this.#mustRead] = [undefined, true];
      throw error;
    }

    const { match, etag, retryAfterSeconds, answeredAt } = reply;
    const before = this.#state.view();
    // The server read the view after it was asked, so the view is no older than what was known then.
    const time = readTime(Math.max(knownAt, answeredAt - (Date.now() - askedAt) || 0), answeredAt);
    if (match && this.#state.applyView(match, time) === 'unsure') return this.readNow();
    if (isFallbackRead && progressOf(match) > progressOf(before)) this.#source.onMissedPush();
    if (this.#isLive) return this.#scheduleFallbackRead();
    const hasChanged = match && (etag ?? this.#etag) !== this.#etag;
    const pause = askedAt < this.#noHoldUntil ? UNHELD_POLL_INTERVAL : hasChanged ? 0 : MIN_POLL_INTERVAL;
    this.#etag = etag ?? this.#etag;
    this.#nextReadAt = retryAfterSeconds ? Date.now() + retryAfterSeconds * 1000 : askedAt + pause;
  }

  /** After a 429. Plain reads stand in for a long poll meanwhile, and pushes for a plain read. */
  #postpone(milliseconds: number, wasHeld: boolean): void {
    if (wasHeld) this.#noHoldUntil = Date.now() + milliseconds;
    this.#nextReadAt = Date.now() + (wasHeld ? UNHELD_POLL_INTERVAL : milliseconds);
  }
}
