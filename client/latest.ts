import type { Match, Schemas } from './types.ts';

interface Readiness {
  at: number;
  turn: number;
  seats: number[];
}

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** It never falls. */
export function progressOf(match: Match | undefined): number {
  return match && isOver(match) ? Infinity : (match?.lastTurn?.turn ?? -1);
}

/** The newest that is known of a match, from reads and pushes that may come in any order. Times are the server's. */
export class Latest {
  /** When the server began the read behind the view. */
  at = 0;
  #match?: Match;
  #readiness?: Readiness;
  #receipt?: Schemas['Receipt'];

  /** A later turn wins whatever its time, since the clocks of a server's instances differ a little. */
  takeView(match: Match, at: number): void {
    const [known, offered] = [progressOf(this.#match), progressOf(match)];
    if (offered > known || (offered === known && at >= this.at)) [this.#match, this.at] = [match, at];
  }

  takeReadiness(readiness: Readiness): void {
    const { turn = 0, at = 0 } = this.#readiness ?? {};
    if (readiness.turn > turn || (readiness.turn === turn && readiness.at >= at)) this.#readiness = readiness;
  }

  /** The server pushes no edit back to the session that made it. */
  takeReceipt(receipt: Schemas['Receipt']): void {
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
