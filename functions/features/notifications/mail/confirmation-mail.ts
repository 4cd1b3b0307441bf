import { DAY } from '../../../platform/clock.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { ignoring } from '../../../platform/problem.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer, type Player, readPlayer } from '../../../players/players.ts';
import { type EmailChannel, findChannel, recordingFailure } from '../channels/channels.ts';
import { grantOf, issueEmailCode } from '../channels/email-codes.ts';
import { addHolder, mailboxId } from '../channels/mailboxes.ts';
import { channelsOfMailbox } from '../channels/registration.ts';
import type { Delivery } from '../deliveries/deliveries.ts';
import { translatorFor } from '../wording/translator.ts';
import type { Link } from './content.ts';
import { appLink, sendMail } from './send-mail.ts';

const CONFIRMATION_LIFE = DAY;

/** A player may have mistyped the address, so its reader must not be able to claim their account for ever. */
const REPEAT_WINDOW = 14 * DAY;

/** If more accounts wait for one address, only those that asked last get a link. */
const MAX_LINKS = 10;

/** A player who waits for an address to be confirmed. */
interface Applicant {
  player: Player;
  channel: EmailChannel;
}

export async function mailConfirmation(
  services: ResolverServices,
  delivery: Delivery,
  { playerId, channelId }: { playerId: string; channelId: string },
): Promise<void> {
  const [player, channel] = await Promise.all([
    findPlayer(services, playerId),
    findChannel(services, playerId, channelId),
  ]);
  if (!player || channel?.type !== 'email' || channel.status !== 'pending') return;
  await mailLinks(services, delivery, channel.address, [{ player, channel }]);
}

/** Anyone can ask for this mail, so it only repeats what a player asked for lately, and has not voided since. */
export async function mailRepeatConfirmation(
  services: ResolverServices,
  delivery: Delivery,
  address: string,
): Promise<void> {
  const recent = (await channelsOfMailbox(services, mailboxId(address)))
    .filter((channel) => channel.status === 'pending' && services.clock.now() < askedAt(channel) + REPEAT_WINDOW)
    .sort((a, b) => askedAt(b) - askedAt(a));
  const applicants: Applicant[] = [];
  for (const channel of recent.slice(0, MAX_LINKS)) {
    const player = await readPlayer(services, channel.playerId);
    if (player && !player.ban && askedAt(channel) > (player.revokedAt ?? 0)) applicants.push({ player, channel });
  }
  if (applicants.length === 0) return;
  // Counted here and not in the request, which must not learn whether a mail is sent.
  const use = consumeRateLimit(services, 'unconfirmedMailsPerDay', 'all');
  if (await use.then(() => true, ignoring(rateLimited))) await mailLinks(services, delivery, address, applicants);
}

function askedAt({ addedAgainAt, createdAt }: EmailChannel): number {
  return addedAgainAt ?? createdAt;
}

async function mailLinks(
  services: ResolverServices,
  delivery: Delivery,
  address: string,
  applicants: Applicant[],
): Promise<void> {
  const translator = translatorFor(services, applicants[0]?.player.locale);
  const { say } = translator;
  const links: Link[] = [];
  for (const { player, channel } of applicants) {
    const grant = { ...grantOf(channel), confirms: true };
    const emailCode = await issueEmailCode(services, grant, services.clock.now() + CONFIRMATION_LIFE);
    // Link the mailbox to the player, so that a bounce can find the channel.
    await addHolder(services, address, player.id);
    const label = applicants.length > 1 ? say('confirmation.linkFor', { name: player.name }) : say('confirmation.link');
    links.push({ label, url: appLink(services.config, '/sign-in', { emailCode }) });
  }
  const channels = applicants.map(({ channel }) => channel);
  await recordingFailure(services, channels, () =>
    sendMail(services, delivery.id, address, {
      translator,
      subject: say('confirmation.subject'),
      paragraphs: applicants.map(({ player }) => say('confirmation.body', { name: player.name })),
      links,
      footnote: say('confirmation.footnote'),
    }),
  );
}
