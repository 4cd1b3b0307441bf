/** What players did and were told, in the order in which they heard it. */
export function newLedger() {
  return {
    replies: [],
    pushes: [],
    created: [],
    joins: [],
    edits: [],
    mailed: [],
    resignations: [],
    votes: [],
    vacations: [],
    talk: [],
    offers: [],
    keeps: [],
    rulings: [],
    staffActions: [],
  };
}

/** Whether a request can never take effect. An earlier copy of one that was refused may still be on its way. */
export const isVoid = ({ status, copies }) => status >= 400 && copies === 1;

/** Whether all of one request was over before the first copy of another was sent. */
export const precedes = (one, other) =>
  one.status !== undefined && one.copies === 1 && one.heardAt <= other.heardBefore;

/** Requests on bad connections, to any of the scheduler's processes. Each reply goes in the ledger. */
export class Requests {
  constructor(scheduler, ledger) {
    Object.assign(this, { scheduler, ledger });
  }

  /** Sends until there is an answer, or the player gives up. With no `status`, nobody knows what became of it. */
  try(list, entry, ...request) {
    return this.#repeat(() => this.scheduler.chance(70), list, entry, request);
  }

  /** Like `try`, for a player who never gives up. */
  persist(list, entry, ...request) {
    return this.#repeat(() => true, list, entry, request);
  }

  insist(...request) {
    return this.persist([], {}, ...request);
  }

  async #repeat(goesOn, list, entry, request) {
    const { scheduler, ledger } = this;
    list.push(Object.assign(entry, { playerId: request[0].id, copies: 0 }));
    for (;;) {
      await scheduler.wait();
      entry.sentAt ??= scheduler.now;
      entry.heardBefore ??= ledger.replies.length;
      entry.copies++;
      const reply = await this.#send(...request);
      Object.assign(entry, { status: reply?.status, body: reply?.body, heardAt: ledger.replies.length });
      if (reply) entry.answeredAt = scheduler.now;
      if (reply || !goesOn()) return reply;
    }
  }

  /** Undefined if the process died, the server was unavailable or the reply was lost. */
  async #send(player, method, path, body, headers) {
    const { scheduler, ledger } = this;
    const heardBefore = ledger.replies.length;
    const answered = scheduler.inProcess(async ({ app }) => {
      const reply = await scheduler.world.request(method, path, { token: player.token, body, headers, app });
      ledger.replies.push({ ...reply, playerId: player.id, method, heardBefore, at: scheduler.now });
      return reply;
    });
    // The server goes on with a request that its player has stopped waiting for.
    if (scheduler.chance(10)) return void scheduler.start(() => answered);
    const reply = await answered;
    return reply?.status === 503 ? undefined : reply;
  }
}
