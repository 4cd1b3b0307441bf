import type { Seat } from '../../../core/engine/game.ts';
import type { NoticeTask, OutboxTask } from '../../match/ballot/ballot.ts';
import { agreedDeadline } from '../../match/ballot/deadline.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { loadTurn } from '../../match/record/turns.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { isFollowed, publish } from '../../platform/sockets.ts';
import { findPlayer, readPlayer } from '../../players/players.ts';
import { CHANNEL_KINDS } from './channel-kinds.ts';
import { activeChannelsOf, webhooksAt } from './channels/channels.ts';
import { enqueueDelivery, type Notice, type OutgoingMessage } from './deliveries/deliveries.ts';
import { shouldNotify } from './deliveries/notices.ts';
import { payloadOf } from './deliveries/payload.ts';

/** Turns a notice from the outbox into a delivery for each player and channel. It sends nothing itself. */
export async function fanOutNotice(
  services: Services,
  snapshot: Snapshot,
  task: OutboxTask<NoticeTask['type']>,
): Promise<void> {
  const { vote, once = task.id } = task.type === 'vote.called' ? task : {};
  const rematchId = task.type === 'rematch.offered' ? task.rematchId : undefined;
  const notice: Notice = { ...noticeAt(snapshot, task.type, task.at), vote, rematchId };
  const outNotice: Notice = { ...notice, type: 'player.out', turn: notice.turn - 1 };
  const justOut = task.type === 'turn.opened' ? await seatsJustOut(services, snapshot) : [];
  await fanOut(services, snapshot, once, async (playerId, seat) => {
    const own = justOut.includes(seat) ? outNotice : notice;
    return (await shouldNotify(services, own, snapshot, playerId)) ? own : undefined;
  });
}

/** A notice about the match's current state. For a lobby, the turn is 0 and the deadline is the lobby's expiry. */
export function noticeAt({ match, ballot }: Snapshot, type: Notice['type'], at: number): Notice {
  const deadline = ballot ? agreedDeadline(ballot) : match.expiresAt;
  return { type, matchId: match.id, at, turn: ballot?.turn ?? 0, deadline };
}

/** `id` must be unique in the match and the same on every retry. `noticeFor` gives a player's notice, if any. */
export async function fanOut(
  services: Services,
  snapshot: Snapshot,
  id: string,
  noticeFor: (playerId: string, seat: Seat) => Promise<Notice | undefined>,
): Promise<void> {
  const { match } = snapshot;
  const isRelayed = services.config.webhookUrl !== undefined;

  async function notifyPlayer(playerId: string, seat: Seat): Promise<void> {
    // Bypass the cache if it says "not listening": the player may have added a channel since.
    const known = await findPlayer(services, playerId);
    const player = known?.listening ? known : await readPlayer(services, playerId);
    const isReachable = player && (isRelayed || player.listening || isFollowed(services, player));
    const notice = isReachable && (await noticeFor(playerId, seat));
    if (!notice) return;
    publish(services, player, { kind: 'notice', topic: player.pk, notice: payloadOf(notice, snapshot, playerId) });
    if (isRelayed) await enqueueDelivery(services, idFrom(match.id, id, playerId), { kind: 'relay', notice, playerId });
    const channels = player.listening ? await activeChannelsOf(services, playerId) : [];
    for (const channel of channels) {
      const [first, ...twins] = channel.type === 'webhook' ? webhooksAt(channels, channel.url) : [channel];
      if (channel !== first || CHANNEL_KINDS[channel.type].wants?.(services.config, notice, snapshot) === false)
        continue;
      const twinIds = twins.length > 0 ? twins.map((twin) => twin.id) : undefined;
      const message: OutgoingMessage = { kind: 'notice', notice, playerId, channelId: channel.id, twinIds };
      await enqueueDelivery(services, idFrom(match.id, id, playerId, channel.id), message);
    }
  }
  await Promise.all(match.playerIds.map(notifyPlayer));
}

/** The seats that went out in the last turn. Seats that resigned are left out, since their players already know. */
async function seatsJustOut(services: Needs<'table' | 'cache'>, { match, last }: Snapshot): Promise<Seat[]> {
  if (!last || last.turn === 0) return [];
  const { playing } = await loadTurn(services, match.id, last.turn - 1);
  const resigned = last.removed.filter(({ reason }) => reason === 'resigned').map(({ seat }) => seat);
  return playing.filter((seat) => !last.playing.includes(seat) && !resigned.includes(seat));
}
