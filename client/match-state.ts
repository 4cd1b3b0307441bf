import type { Match, Schemas } from './types.ts';

/** The server read the match at some moment between these two times. */
export interface ReadTime {
  from: number;
  to: number;
}

/** `unsure` means that the update may be older or newer than what is known. Only another read can tell. */
type Verdict = 'applied' | 'stale' | 'unsure';

interface Readiness {
  time: ReadTime;
  turn: number;
  seats: number[];
}

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** How far a match has got: its last resolved turn, or Infinity once it is over. It never decreases. */
export function progressOf(match: Match | undefined): number {
  return match && isOver(match) ? Infinity : (match?.lastTurn?.turn ?? -1);
}

/** An end that is missing, or before the start, is taken to be the start. */
export function readTime(from: number, to: number): ReadTime {
  return { from, to: Math.max(from, to || 0) };
}

/**
 * Compares an update with what is known. `lead` is how many turns it is ahead: a later turn wins whatever its time,
 * since the clocks of a server's instances differ a little.
 */
function judge(lead: number, [update, time]: [unknown, ReadTime], [known, knownTime]: [unknown, ReadTime]): Verdict {
  if (lead !== 0) return lead > 0 ? 'applied' : 'stale';
  if (time.from >= knownTime.to) return 'applied';
  if (time.to <= knownTime.from) return 'stale';
  if (JSON.stringify(update) !== JSON.stringify(known)) return 'unsure';
  return time.from >= knownTime.from ? 'applied' : 'stale';
}

/** A match's latest state, merged from reads and pushes that may arrive in any order. Times are the server's. */
export class MatchState {
  /** Of the current view. */
  time: ReadTime = { from: 0, to: 0 };
  #match?: Match;
  #readiness?: Readiness;
  #receipt?: Schemas['Receipt'];

  applyPush(push: Extract<Schemas['LiveMessage'], { type: 'match' | 'ready' }>): Verdict {
    const time = readTime(Date.parse(push.at), Date.parse(push.readBy));
    if (push.type === 'match') return this.applyView(push.match as Match, time);
    const known = this.#readiness ?? { turn: 0, seats: [], time };
    const verdict = judge(push.turn - known.turn, [push.seats, time], [known.seats, known.time]);
    if (verdict === 'applied') this.#readiness = { ...push, time };
    return verdict;
  }

  applyView(match: Match, time: ReadTime): Verdict {
    const lead = progressOf(match) - progressOf(this.#match) || 0;
    const verdict = judge(lead, [match, time], [this.#match, this.time]);
    if (verdict === 'applied') [this.#match, this.time] = [match, time];
    return verdict;
  }

  /** Applies this client's own move, which the server does not push back to the session that made it. */
  applyReceipt(receipt: Schemas['Receipt']): void {
    const { turn = 0, revision = 0 } = this.#receipt ?? {};
    if (receipt.turn > turn || (receipt.turn === turn && receipt.revision >= revision)) this.#receipt = receipt;
  }

  /** A receipt names only a seat, which the next player may hold too, as its substitute. */
  forgetReceipt(): void {
    this.#receipt = undefined;
  }

  view(): Match | undefined {
    const match = this.#match;
    if (!match || isOver(match)) return match;
    const [readiness, receipt] = [this.#readiness, this.#receipt];
    let { you } = match;
    const mayMove = match.players.some(({ seat, toMove }) => toMove && seat === you?.seat);
    if (
      mayMove &&
      receipt?.turn === match.turn &&
      receipt.seat === you?.seat &&
      receipt.revision > (you.revision ?? -1)
    )
      you = { ...you, move: receipt.move, ready: receipt.ready, revision: receipt.revision };
    const seats = readiness?.turn === match.turn && readiness.time.from >= this.time.from ? readiness.seats : undefined;
    const players = match.players.map((player) => {
      const ready = player.seat === you?.seat ? you.ready : (seats?.includes(player.seat) ?? player.ready);
      return { ...player, ready: player.toMove && ready };
    });
    return { ...match, players, you };
  }
}
