import type { MoveTrace } from './move-trace-schema.ts';

const OUTCOMES: Record<MoveTrace['outcome'], string> = {
  awaited: 'The turn is open, and the seat has no move in it.',
  sealed: "The seat's move is sealed, and will be played when the turn resolves.",
  played: "The seat's own move was played.",
  default: "The seat had no move when the turn closed, so the game's default move was played.",
  bot: 'A bot moved for the seat.',
  unplayed: 'No move was played for the seat.',
  none: 'The seat had nothing to decide in this turn.',
  secret: 'Who moves in this turn is a secret until the match has finished. To see it anyway, ask to reveal it.',
};

const UNPLAYED_BECAUSE: Partial<Record<NonNullable<MoveTrace['closedBy']>, string>> = {
  cancellation: 'The match was cancelled before the turn resolved.',
  draw: 'The players agreed to a draw.',
  resignation: 'A resignation ended the match.',
};

const DROPS: Partial<Record<MoveTrace['edits'][number]['type'], string>> = {
  withdrawal: 'Its player withdrew their move.',
  resignation: 'Its player resigned, which dropped their move.',
  handover: 'A substitute took the seat, which dropped the move.',
};

/** By an error's code, or the reason of a mail's receipt. */
const REFUSALS: Record<string, string> = {
  'turn-closed': 'the turn had closed',
  late: 'the turn had closed',
  'match-over': 'the match was over',
  'stale-revision': 'a later edit was already stored',
  overtaken: 'a later edit was already stored',
  'illegal-move': 'the rules did not allow it',
  illegal: 'the rules did not allow it',
  'nothing-to-decide': 'the seat had nothing to decide',
  'no-move': 'the seat had nothing to decide',
  'not-playing': 'the seat was out of the match',
  'no-seat': 'its writer no longer had the seat',
  'unknown-sender': 'it came from an address that the player has not confirmed, so it got no receipt',
  unverified: "it failed the checks of its sender's domain",
  voided: 'the player had signed out everywhere, or removed the address, since the mail that it answered',
  'wrong-mail': 'it answered a mail that asked for no move',
  changed: 'the choices had changed since the mail that it answered',
  'no-order': 'it held no order',
  unreadable: 'its order could not be read',
  'second-order': 'it held more than one order',
  'struck-out': 'some of its text was struck out',
  'too-much-text': 'it held too much text',
  'too-large': 'the mail was too large',
  'rate-limited': 'the player had sent too many replies in that hour',
  'no-form': 'the game takes no moves by mail there',
  failed: "the game's rules threw an error",
};

export function explanationOf(reason: string): string {
  return REFUSALS[reason] ?? reason;
}

export function summaryOf({ outcome, closedBy, edits, refusals }: Omit<MoveTrace, 'summary'>): string {
  const [last, refusal] = [edits.at(-1), refusals.at(-1)];
  const replaced =
    edits.filter(({ type }) => type === 'move' || type === 'draft').length > 1 && last && !DROPS[last.type];
  const isUnheard = !last && !refusal && (outcome === 'awaited' || outcome === 'default');
  return [
    OUTCOMES[outcome],
    outcome === 'unplayed' && closedBy && UNPLAYED_BECAUSE[closedBy],
    last && DROPS[last.type],
    replaced && `It came ${last.way === 'mail' ? 'by mail' : 'from an app'}, and replaced an earlier one.`,
    refusal &&
      `${refusal.way === 'mail' ? 'A reply by mail' : 'A request'} was refused, because ${refusal.explanation}.`,
    isUnheard && 'There is no record that a move arrived.',
  ]
    .filter(Boolean)
    .join(' ');
}
