/** Why a reply was not taken as a move. */
export type RefusalReason =
  /** Its text. */
  | 'no-order'
  | 'unreadable'
  | 'second-order'
  | 'struck-out'
  | 'too-much-text'
  | 'too-large'
  | 'illegal'
  /** Its time. */
  | 'late'
  | 'overtaken'
  | 'rate-limited'
  /** Its key, or its sender. */
  | 'wrong-mail'
  | 'voided'
  | 'changed'
  | 'unverified'
  /** Its seat, or the game. */
  | 'no-seat'
  | 'no-move'
  | 'no-form'
  | 'failed';

export interface Refusal {
  reason: RefusalReason;
  /** The start of the text at fault. */
  quote?: string;
  /** The game's own explanation. */
  detail?: string;
}

/** What became of a reply. `move` is JSON. */
export type ReplyOutcome = { move: string; refusal?: undefined } | { move?: undefined; refusal: Refusal };

/** The answer to a reply, for the channel whose address sent it. */
export interface ReplyReceipt {
  kind: 'receipt';
  playerId: string;
  channelId: string;
  matchId: string;
  turn: number;
  /** This receipt's place in a chain of replies to receipts, from 1. */
  receipts: number;
  outcome: ReplyOutcome;
}
