import type { Match, Schemas } from './types.ts';

interface Readiness {
  at: number;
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

/** A match's latest state, merged from reads and pushes that may arrive in any order. Times are the server's. */
export class MatchState {
  /** When the server began to read the current view. */
  at = 0;
  #match?: Match;
  #readiness?: Readiness;
  #receipt?: Schemas['Receipt'];

  /** A later turn wins whatever its time, since the clocks of a server's instances differ a little. */
  applyView(match: Match, at: number): void {
    const [known, offered] = [progressOf(this.#match), progressOf(match)];
    if (offered > known || (offered === known && at >= this.at)) [this.#match, this.at] = [match, at];
  }

  applyReadiness(readiness: Readiness): void {
    const { turn = 0, at = 0 } = this.#readiness ?? {};
    if (readiness.turn > turn || (readiness.turn === turn && readiness.at >= at)) this.#readiness = readiness;
  }

  /** Applies this client's own move, which the server does not push back to the session that made it. */
  applyReceipt(receipt: Schemas['Receipt']): void {
    const { turn = 0, revision = 0 } = this.#receipt ?? {};
    if (receipt.turn > turn || (receipt.turn === turn && receipt.revision >= revision)) this.#receipt = receipt;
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
    const seats = readiness?.turn === match.turn && readiness.at >= this.at ? readiness.seats : undefined;
    const players = match.players.map((player) => {
      const ready = player.seat === you?.seat ? you.ready : (seats?.includes(player.seat) ?? player.ready);
      return { ...player, ready: player.toMove && ready };
    });
    return { ...match, players, you };
  }
}
