import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer, type Player } from '../../../players/players.ts';
import { recordingFailure } from '../channels/channels.ts';
import { grantOf, issueEmailCode, SIGN_IN_LIFE, type SignInRequest } from '../channels/email-codes.ts';
import { mailboxId } from '../channels/mailboxes.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Delivery } from '../deliveries/deliveries.ts';
import { translatorFor } from '../wording/translator.ts';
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
  const accounts: { player: Player; url: string }[] = [];
  const channels = (await confirmedChannelsOf(services, mailboxId(address))).slice(0, MAX_SIGN_IN_LINKS);
  for (const channel of channels) {
    const player = await findPlayer(services, channel.playerId);
    if (!player) continue;
    const emailCode = await issueEmailCode(services, { ...grantOf(channel), next }, now + SIGN_IN_LIFE);
    accounts.push({ player, url: appLink(services.config, '/sign-in', { emailCode }) });
  }
  if (!accounts[0]) return;
  const translator = translatorFor(services, accounts[0].player.locale);
  const { say } = translator;
  await recordingFailure(services, channels, () =>
    sendMail(services, delivery.id, address, {
      translator,
      subject: say('signIn.subject'),
      paragraphs: [say('signIn.body')],
      links: accounts.map(({ player, url }) => ({ label: say('signIn.link', { name: player.name }), url })),
      footnote: say('signIn.footnote'),
    }),
  );
}
