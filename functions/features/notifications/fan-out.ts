import { type NoticeTask, type OutboxTask, waitsForPlayers } from '../../match/ballot/ballot.ts';
import { agreedDeadline } from '../../match/ballot/deadline.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { holdersOf } from '../../match/record/current.ts';
import { participantsOf } from '../../match/record/match.ts';
import { readRuling } from '../../match/record/rulings.ts';
import { loadTurn } from '../../match/record/turns.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { isFollowed, publish } from '../../platform/sockets.ts';
import { findPlayer, readPlayer } from '../../players/players.ts';
import { CHANNEL_KINDS } from './channel-kinds.ts';
import { isChosen } from './channels/attention.ts';
import { activeChannelsOf, webhooksAt } from './channels/channels.ts';
import { enqueueDelivery, type Notice, type OutgoingMessage } from './deliveries/deliveries.ts';
import { replacedIn, shouldNotify } from './deliveries/notices.ts';
import { payloadOf } from './deliveries/payload.ts';
import { turnMailWait } from './mail/turn-mail.ts';

/** Turns a notice from the outbox into a delivery for each player and channel. It sends nothing itself. */
export async function fanOutNotice(
  services: Services,
  snapshot: Snapshot,
  task: OutboxTask<NoticeTask['type']>,
): Promise<void> {
  const { type, at, byRuling } = task;
  const notice: Notice = { ...noticeAt(snapshot, type, at), ...(await detailsOf(services, snapshot, task)), byRuling };
  const outNotice: Notice = { ...notice, type: 'player.out', turn: notice.turn - 1 };
  const justOut = type === 'turn.opened' ? await playersJustOut(services, snapshot) : [];
  const id = ('once' in task && !byRuling && task.once) || task.id;
  const audience = [...participantsOf(snapshot.match), replacedIn(notice, snapshot.match) ?? []].flat();
  await fanOut(services, snapshot, id, audience, async (playerId) => {
    const own = justOut.includes(playerId) ? outNotice : notice;
    return (await shouldNotify(services, own, snapshot, playerId)) ? own : undefined;
  });
}

async function detailsOf(
  services: Needs<'table'>,
  { match, ballot }: Snapshot,
  task: OutboxTask<NoticeTask['type']>,
): Promise<Partial<Notice>> {
  switch (task.type) {
    case 'vote.called':
      return { vote: task.vote };
    case 'rematch.offered':
      return { rematchId: task.rematchId };
    case 'seat.vacant':
      return { seat: task.seat, place: holdersOf(match, task.seat).length - 1 };
    case 'seat.taken': {
      const lastArrival = ballot?.owed?.findLast((other) => other.type === 'seat.taken' && other.place === 0);
      const fillsMatch = lastArrival?.id === task.id && !waitsForPlayers(ballot);
      return { seat: task.seat, place: task.place, fillsMatch: fillsMatch || undefined };
    }
    case 'ruling.made': {
      const ruling = await readRuling(services, match.id, task.rulingId);
      return ruling ? { seat: ruling.seat, ruling: { id: ruling.id, type: ruling.type, seconds: ruling.seconds } } : {};
    }
    default:
      return {};
  }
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
  audience: string[],
  noticeFor: (playerId: string) => Promise<Notice | undefined>,
): Promise<void> {
  const { match } = snapshot;
  const isRelayed = services.config.webhookUrl !== undefined;

  async function notifyPlayer(playerId: string): Promise<void> {
    // Bypass the cache if it says "not listening": the player may have added a channel since.
    const known = await findPlayer(services, playerId);
    const player = known?.listening ? known : await readPlayer(services, playerId);
    const isReachable = player && (isRelayed || player.listening || isFollowed(services, player));
    const notice = isReachable && (await noticeFor(playerId));
    if (!notice) return;
    publish(services, player, { kind: 'notice', topic: player.pk, notice: payloadOf(notice, snapshot, playerId) });
    if (isRelayed) await enqueueDelivery(services, idFrom(match.id, id, playerId), { kind: 'relay', notice, playerId });
    const channels = player.listening ? await activeChannelsOf(services, playerId) : [];
    for (const channel of channels) {
      const [first, ...twins] = channel.type === 'webhook' ? webhooksAt(channels, channel.url) : [channel];
      if (channel !== first || ![first, ...twins].some((each) => isChosen(notice, snapshot, each))) continue;
      if (CHANNEL_KINDS[channel.type].wants?.(services.config, notice, snapshot, channel) === false) continue;
      const twinIds = twins.length > 0 ? twins.map((twin) => twin.id) : undefined;
      const to = { playerId, channelId: channel.id, channelType: channel.type, twinIds };
      const message: OutgoingMessage = { kind: 'notice', notice, ...to };
      const deliveryId = idFrom(match.id, id, playerId, channel.id);
      const wait = turnMailWait(services.config, deliveryId, channel, notice, snapshot);
      await enqueueDelivery(services, deliveryId, message, wait);
    }
  }
  await Promise.all(audience.map(notifyPlayer));
}

/** The players who went out in the last turn. Those who resigned are left out, since they already know. */
async function playersJustOut(services: Needs<'table' | 'cache'>, { match, last }: Snapshot): Promise<string[]> {
  if (!last || last.turn === 0) return [];
  const { playing } = await loadTurn(services, match.id, last.turn - 1);
  const resigned = last.removed.filter(({ reason }) => reason === 'resigned').map(({ seat }) => seat);
  const out = playing.filter((seat) => !last.playing.includes(seat) && !resigned.includes(seat));
  return match.playerIds.filter((_, seat) => out.includes(seat));
}
