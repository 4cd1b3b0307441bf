import { mailConfirmation, mailInvitation, mailSignIn } from './mail/account-mail.ts';
import { mailLobbyNotice, mailNotice } from './mail/notice-mail.ts';
import { findMatch, requireSeat } from '../../match/record/match.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import { readSituation, type Standing } from '../../match/play/settle.ts';
import { markRelayGone, relayUrl } from '../../match/play/audience.ts';
import { findChannel, noteFailure, setStatus } from './channels/channels.ts';
import type { Delivery, Errand, Notice } from './outbox/deliveries.ts';
import { concerns } from './outbox/notices.ts';
import { payloadOf } from './outbox/payload.ts';
import { Undelivered } from './outbox/undelivered.ts';
import { sendWebhook } from './webhooks/webhooks.ts';

type ErrandOf<Kind> = Extract<Errand, { kind: Kind }>;

/** Returns once the message is sent, or is found to be overtaken. Throws if it could not be sent. */
export function runErrand(services: Services, delivery: Delivery, errand: Errand): Promise<void> {
  switch (errand.kind) {
    case 'notice':
      return tellChannel(services, delivery, errand);
    case 'relay':
      return tellRelay(services, delivery, errand);
    case 'confirmation':
      return mailConfirmation(services, delivery, errand);
    case 'sign-in':
      return mailSignIn(services, delivery, errand.address);
    case 'invitation':
      return mailInvitation(services, delivery, errand.invitation);
  }
}

async function tellChannel(services: Services, { id }: Delivery, errand: ErrandOf<'notice'>): Promise<void> {
  const { notice, playerId, channelId } = errand;
  const channel = await findChannel(services, playerId, channelId);
  const standing = channel?.status === 'active' && (await standingIfCurrent(services, notice, playerId));
  if (!standing) return;
  try {
    if (channel.type === 'email') {
      const { match, ballot, last } = standing;
      if (ballot) await mailNotice(services, id, channel, notice, { match, ballot, last });
      else await mailLobbyNotice(services, id, channel, match);
    } else if ((await sendWebhook(services, channel, id, payloadOf(notice, standing, playerId))) === 'gone') {
      await setStatus(services, channel, 'gone');
    }
  } catch (error) {
    if (error instanceof Undelivered) await noteFailure(services, channel, error.message);
    throw error;
  }
  await noteFailure(services, channel, undefined);
}

async function tellRelay(services: Services, { id }: Delivery, { notice, playerId }: ErrandOf<'relay'>): Promise<void> {
  const url = await relayUrl(services);
  const standing = url !== undefined && (await standingIfCurrent(services, notice, playerId));
  if (!standing) return;
  const secret = (await services.webhookSecret?.()) ?? '';
  if ((await sendWebhook(services, { url, secret }, id, payloadOf(notice, standing, playerId))) === 'taken') return;
  services.log.error("The deployment's webhook answered 410, so it is off until its URL changes");
  await markRelayGone(services, url);
}

/** The match as it stands, unless the notice has been overtaken or the player has gone. */
async function standingIfCurrent(services: Services, notice: Notice, playerId: string): Promise<Standing | undefined> {
  const [match, player] = await Promise.all([findMatch(services, notice.matchId), findPlayer(services, playerId)]);
  if (!match || !player || player.ban) return undefined;
  if (match.phase === 'cancelled') return { match };
  const situation = await readSituation(services, match);
  return concerns(notice, situation, requireSeat(match, playerId), services.clock.now()) ? situation : undefined;
}
