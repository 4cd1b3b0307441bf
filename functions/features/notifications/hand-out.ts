import type { Seat } from '../../../core/engine/game.ts';
import type { Owed } from '../../match/ballot/ballot.ts';
import type { Snapshot, StartedSnapshot } from '../../match/ballot/snapshot.ts';
import { relayUrl } from '../../match/play/audience.ts';
import type { Match } from '../../match/record/match.ts';
import { loadTurn } from '../../match/record/turns.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { findPlayer } from '../../players/players.ts';
import { CHANNEL_KINDS } from './channel-kinds.ts';
import { activeChannelsOf } from './channels/channels.ts';
import { dispatch, type Notice, type OutgoingMessage } from './outbox/deliveries.ts';
import { concerns } from './outbox/notices.ts';
import { payloadOf } from './outbox/payload.ts';

/** Turns a notice that a ballot owes into a delivery for each player and channel. It sends nothing itself. */
export async function handOutNotice(services: Services, snapshot: StartedSnapshot, work: Owed): Promise<void> {
  if (work.type === 'ratings') return;
  const { match, ballot } = snapshot;
  const { turn, deadline } = ballot;
  const notice: Notice = { type: work.type, matchId: match.id, at: work.at, turn, deadline, vote: work.vote };
  const farewell: Notice = { ...notice, type: 'player.out', turn: turn - 1 };
  const justOut = work.type === 'turn.opened' ? await seatsJustOut(services, snapshot) : [];

  const noticeFor = (seat: Seat): Notice | undefined => {
    const own = justOut.includes(seat) ? farewell : notice;
    return concerns(own, snapshot, seat, services.clock.now()) ? own : undefined;
  };
  await handOut(services, snapshot, { id: work.id, notice, noticeFor });
}

/** The same for those who were waiting in a lobby when it was cancelled. It has no ballot to owe that. */
export function handOutLobbyNotice(services: Services, match: Match, at: number): Promise<void> {
  const notice: Notice = { type: 'match.cancelled', matchId: match.id, at, turn: 0, deadline: match.expiresAt };
  return handOut(services, { match }, { id: notice.type, notice, noticeFor: () => notice });
}

interface News {
  /** Unique within the match, and the same on every attempt. */
  id: string;
  notice: Notice;
  /** What this seat is told in its place, if anything. */
  noticeFor(seat: Seat): Notice | undefined;
}

async function handOut(services: Services, snapshot: Snapshot, news: News): Promise<void> {
  const { match } = snapshot;
  const { id, noticeFor } = news;
  const isRelayed = (await relayUrl(services)) !== undefined;

  async function tell(playerId: string, seat: Seat): Promise<void> {
    const notice = noticeFor(seat);
    const player = notice && (await findPlayer(services, playerId));
    if (!notice || !player) return;
    publish(services, player, { kind: 'notice', topic: player.pk, notice: payloadOf(notice, snapshot, playerId) });
    if (isRelayed) await dispatch(services, idFrom(match.id, id, playerId), { kind: 'relay', notice, playerId });
    for (const { id: channelId, type } of player.listening ? await activeChannelsOf(services, playerId) : []) {
      if (CHANNEL_KINDS[type].wants?.(services.config, news.notice, snapshot) === false) continue;
      const message: OutgoingMessage = { kind: 'notice', notice, playerId, channelId };
      await dispatch(services, idFrom(match.id, id, playerId, channelId), message);
    }
  }

  await Promise.all(match.playerIds.map(tell));
}

/** Those whom the last turn put out. Someone who resigned knows it. */
async function seatsJustOut(services: Needs<'table' | 'cache'>, { match, last }: StartedSnapshot): Promise<Seat[]> {
  if (!last || last.turn === 0) return [];
  const { playing } = await loadTurn(services, match.id, last.turn - 1);
  const resigned = last.removed.filter(({ reason }) => reason === 'resigned').map(({ seat }) => seat);
  return playing.filter((seat) => !last.playing.includes(seat) && !resigned.includes(seat));
}
