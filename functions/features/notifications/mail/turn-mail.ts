import type { Seat } from '../../../../core/engine/game.ts';
import { vacationUntil } from '../../../match/ballot/deadline.ts';
import { editsIn, readEditArchive } from '../../../match/ballot/edit-log.ts';
import { awaits, type Snapshot, type StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { hasSeenTurn, mailWaitOf } from '../../../match/play/seen-turns.ts';
import { seatOf } from '../../../match/record/match.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Config } from '../../../platform/settings.ts';
import type { Channel } from '../channels/channels.ts';
import { hasChosen } from '../channels/notice-choice.ts';
import { type DeliveryWait, jitterOf, type Notice } from '../deliveries/deliveries.ts';
import { isWorthAMail } from './pace.ts';

// When the mail of `turn.opened` is sent, and whether its player needs it.

/** The list of a channel's turn mails that have not been attempted yet, and that one mail may stand for. */
export function waitingListOf(playerId: string, channelId: string): string {
  return `waiting-mail#${playerId}#${channelId}`;
}

/**
 * Undefined if the notice is sent at once. Whoever ended the last turn pays for the fan-out, so this must depend on
 * public facts alone.
 */
export function turnMailWait(
  config: Config,
  deliveryId: string,
  channel: Channel,
  { type, turn, at, deadline }: Notice,
  { match, ballot }: Snapshot,
): DeliveryWait | undefined {
  if (channel.type !== 'email' || type !== 'turn.opened') return undefined;
  // Everyone may play the first turn by reply, so waiting would spare no mail.
  if (turn === 1 && config.replyDomain !== undefined) return undefined;
  // A player's mails that fell due at one moment would each be claimed before another could take them along.
  const wait = Math.round(mailWaitOf(at, deadline) * (1 - jitterOf(match.id, turn) / 4));
  // A match's own mails keep the order of its seats.
  const dueAt = at + wait - match.seats + (seatOf(match, channel.playerId) ?? 0);
  // The staff see that another match's mail was merged, which would show that its player has a move in a secret turn.
  if (ballot?.secret) return { dueAt };
  return { dueAt, list: waitingListOf(channel.playerId, channel.id), listKey: deliveryId };
}

/** A player who may reply needs the turn's `own` mail. For anyone else, a `shared` one will do. */
export async function turnMailNeed(
  services: Needs<'table' | 'clock' | 'config'>,
  channel: Channel,
  notice: Notice,
  { match, ballot, last }: Snapshot,
): Promise<'own' | 'shared' | 'seen' | 'skipped'> {
  const seat = seatOf(match, channel.playerId);
  if (!ballot || seat === null || !awaits({ match, ballot }, channel.playerId)) return 'skipped';
  const snapshot = { match, ballot, last };
  if (await mayPlayByReply(services, snapshot, seat)) return 'own';
  const hasDraft = ballot.moves[seat]?.move !== undefined;
  if (hasDraft) return 'seen';
  // A read may have come from a page that nobody looked at, so it must not cost the player their only warning.
  const isReminded = willBeReminded(channel, notice, snapshot, seat, services.clock.now());
  return isReminded && (await hasSeenTurn(services, channel.playerId, notice)) ? 'seen' : 'shared';
}

/** Where replies are on, anyone may, unless they made the last turn's move in an app. */
async function mayPlayByReply(
  services: Needs<'table' | 'config'>,
  { match, last }: StartedSnapshot,
  seat: Seat,
): Promise<boolean> {
  if (services.config.replyDomain === undefined) return false;
  if (!last?.receipts[seat]) return true;
  const logs = await readEditArchive(services, match.id, last.turn);
  return editsIn(logs ?? {}, seat).some(({ type }) => type === 'mail');
}

function willBeReminded(channel: Channel, notice: Notice, snapshot: StartedSnapshot, seat: Seat, now: number): boolean {
  const { ballot } = snapshot;
  return (
    hasChosen(channel, 'turn.reminder') &&
    ballot.remindBefore !== undefined &&
    ballot.awaited.includes(seat) &&
    vacationUntil(ballot, seat, now) === undefined &&
    isWorthAMail({ ...notice, type: 'turn.reminder' }, snapshot)
  );
}
