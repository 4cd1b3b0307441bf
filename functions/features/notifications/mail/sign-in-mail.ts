import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { recordingFailure } from '../channels/channels.ts';
import { grantOf, issueEmailCode, SIGN_IN_LIFE, type SignInRequest } from '../channels/email-codes.ts';
import { mailboxId } from '../channels/mailboxes.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Delivery } from '../deliveries/deliveries.ts';
import type { Link } from './content.ts';
import { appLink, sendMail } from './send-mail.ts';

/** If more accounts share one address, only those that confirmed it first get a link. */
const MAX_SIGN_IN_LINKS = 10;

export async function mailSignIn(
  services: ResolverServices,
  delivery: Delivery,
  { address, next }: SignInRequest,
): Promise<void> {
  const now = services.clock.now();
  if (now >= delivery.createdAt + SIGN_IN_LIFE) return;
  const links: Link[] = [];
  const channels = (await confirmedChannelsOf(services, mailboxId(address))).slice(0, MAX_SIGN_IN_LINKS);
  for (const channel of channels) {
    const player = await findPlayer(services, channel.playerId);
    if (!player) continue;
    const emailCode = await issueEmailCode(services, { ...grantOf(channel), next }, now + SIGN_IN_LIFE);
    links.push({ label: `Sign in as ${player.name}`, url: appLink(services.config, '/sign-in', { emailCode }) });
  }
  if (links.length === 0) return;
  await recordingFailure(services, channels, () =>
    sendMail(services, delivery.id, address, {
      subject: 'Your sign-in link',
      paragraphs: ['Open this on the device where you want to play.'],
      links,
      footnote: 'It works for an hour, for anyone who has it. If you did not ask for it, you need do nothing.',
    }),
  );
}
