import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { storedSnapshotOf } from '../../match/play/settle.ts';
import { findMatch, metadataOf } from '../../match/record/match.ts';
import type { ResolverServices, Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import { CHANNEL_KINDS } from './channel-kinds.ts';
import { removeIfEnded } from './channel-removal.ts';
import { isChosen } from './channels/attention.ts';
import { type Channel, type EmailChannel, findChannel, recordingFailure } from './channels/channels.ts';
import { hasChosen } from './channels/notice-choice.ts';
import type { ChannelNotice, Delivery, Notice, OutgoingMessage, SendOutcome } from './deliveries/deliveries.ts';
import { DeliveryError } from './deliveries/delivery-error.ts';
import { shouldNotify } from './deliveries/notices.ts';
import { payloadOf } from './deliveries/payload.ts';
import { mailAccountChange, mailUnsubscribed } from './mail/change-mail.ts';
import { mailConfirmation, mailRepeatConfirmation } from './mail/confirmation-mail.ts';
import { mailInvitation } from './mail/invitation-mail.ts';
import { mailTurns, type OpenedTurn } from './mail/merged-mail.ts';
import { mailNotice } from './mail/notice-mail.ts';
import { mailReceipt } from './mail/receipt-mail.ts';
import { mailSignIn } from './mail/sign-in-mail.ts';
import { turnMailNeed } from './mail/turn-mail.ts';
import { sendWebhook } from './webhooks/webhooks.ts';

type MessageOf<Kind> = Extract<OutgoingMessage, { kind: Kind }>;

/** Returns once the message is sent, or is dropped as stale, and for a notice says which. Throws if it could not be sent. */
export async function sendMessage(
  services: ResolverServices,
  delivery: Delivery,
  message: OutgoingMessage,
): Promise<SendOutcome | undefined> {
  if (message.kind === 'notice') return (message.merged ? sendMergedMail : sendToChannel)(services, delivery, message);
  if (message.kind === 'relay') return sendToDeploymentWebhook(services, delivery, message);
  await sendOtherMail(services, delivery, message);
  return undefined;
}

function sendOtherMail(
  services: ResolverServices,
  delivery: Delivery,
  message: Exclude<OutgoingMessage, { notice: Notice }>,
): Promise<void> {
  switch (message.kind) {
    case 'confirmation':
      return mailConfirmation(services, delivery, message);
    case 'account-change':
      return mailAccountChange(services, delivery, message);
    case 'unsubscribed':
      return mailUnsubscribed(services, delivery, message);
    case 'receipt':
      return mailReceipt(services, delivery, message);
    case 'sign-in':
      return mailSignIn(services, delivery, message);
    case 'repeat-confirmation':
      return mailRepeatConfirmation(services, delivery, message.address);
    case 'invitation':
      return mailInvitation(services, delivery, message.invitation);
  }
}

interface Wanted {
  channel: Channel;
  twins: Channel[];
  snapshot: Snapshot;
}

/** Undefined if the notice is stale, or its channel has ended or no longer wants it. */
export async function findWanted(services: Services, message: ChannelNotice): Promise<Wanted | undefined> {
  const { notice, playerId, channelId, twinIds = [] } = message;
  const found = await Promise.all([channelId, ...twinIds].map((each) => findChannel(services, playerId, each)));
  const [channel, ...twins] = found.filter((each) => each !== undefined).filter(({ status }) => status === 'active');
  const snapshot = channel && (await snapshotIfCurrent(services, notice, playerId, outlastsPause(notice, channel)));
  if (!snapshot || (await removeIfEnded(services, channel))) return undefined;
  return [channel, ...twins].some((each) => isChosen(notice, snapshot, each))
    ? { channel, twins, snapshot }
    : undefined;
}

/** A pause may begin while a turn's mail waits. That mail is the only call to move, unless the resumption is mailed. */
function outlastsPause({ type }: Notice, channel: Channel): boolean {
  return type === 'turn.opened' && channel.type === 'email' && !hasChosen(channel, 'match.resumed');
}

/** Sends those of the turns that are still needed, in one mail. */
async function sendMergedMail(
  services: ResolverServices,
  { id }: Delivery,
  message: ChannelNotice,
): Promise<SendOutcome> {
  const turns: (OpenedTurn & { channel: EmailChannel })[] = [];
  for (const { notice } of [message, ...(message.merged ?? [])]) {
    const { channel, snapshot } = (await findWanted(services, { ...message, notice })) ?? {};
    if (channel?.type !== 'email' || !snapshot) continue;
    const need = await turnMailNeed(services, channel, notice, snapshot);
    if (need === 'own' || need === 'shared') turns.push({ channel, notice, snapshot });
  }
  const [first, ...others] = turns;
  if (!first) return 'skipped';
  const { channel, notice, snapshot } = first;
  return recordingFailure(services, [channel], () =>
    others.length > 0
      ? mailTurns(services, id, channel, [first, ...others])
      : mailNotice(services, id, channel, notice, snapshot),
  );
}

async function sendToChannel(
  services: ResolverServices,
  { id }: Delivery,
  message: ChannelNotice,
): Promise<SendOutcome> {
  const { notice } = message;
  const wanted = await findWanted(services, message);
  if (!wanted) return 'skipped';
  const { channel, twins, snapshot } = wanted;
  const send = (): Promise<SendOutcome> =>
    CHANNEL_KINDS[channel.type].send(services, id, channel, notice, snapshot, twins);
  return recordingFailure(services, [channel, ...twins], send).catch((error: unknown) => {
    if (error instanceof DeliveryError)
      error.refusal.isPlayersFault ??= channel.type === 'webhook' || channel.type === 'webpush';
    throw error;
  });
}

async function sendToDeploymentWebhook(
  services: ResolverServices,
  { id }: Delivery,
  { notice, playerId }: MessageOf<'relay'>,
): Promise<SendOutcome> {
  const url = services.config.webhookUrl;
  const snapshot = url !== undefined && (await snapshotIfCurrent(services, notice, playerId));
  if (!snapshot) return 'skipped';
  const secrets = (await services.webhookSecret()).split(/[\s,]+/).filter(Boolean);
  const { data, ...heading } = payloadOf(notice, snapshot, playerId);
  const payload = { ...heading, data: { ...data, metadata: metadataOf(snapshot.match) ?? undefined } };
  // Only the operator may turn this webhook off. A 410 from a proxy or a bad deploy must not end it.
  if ((await sendWebhook(services, { url, secrets }, id, payload)) === 'gone') throw new DeliveryError('HTTP 410');
  return 'sent';
}

/** The match's current snapshot. Undefined if the notice is stale, or the player is deleted or banned. */
async function snapshotIfCurrent(
  services: Services,
  notice: Notice,
  playerId: string,
  ignoresPause = false,
): Promise<Snapshot | undefined> {
  const [match, player] = await Promise.all([findMatch(services, notice.matchId), findPlayer(services, playerId)]);
  if (!match || !player || player.ban) return undefined;
  const snapshot = await storedSnapshotOf(services, match);
  const { ballot } = snapshot;
  const judged = ignoresPause && ballot ? { ...snapshot, ballot: { ...ballot, pause: undefined } } : snapshot;
  return (await shouldNotify(services, notice, judged, playerId)) ? snapshot : undefined;
}
