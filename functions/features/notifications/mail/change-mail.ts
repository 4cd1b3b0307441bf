import type { Needs, ResolverServices } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { findChannel } from '../channels/channels.ts';
import type { AccountChange, Delivery } from '../deliveries/deliveries.ts';
import { localTime } from '../wording/time-words.ts';
import { type Translator, translatorFor } from '../wording/translator.ts';
import type { Link } from './content.ts';
import { appLink, sendMail } from './send-mail.ts';

// Mail that tells of a change to an account. Its reader may not be the owner, so no link in it signs in.

export async function mailAccountChange(
  services: ResolverServices,
  delivery: Delivery,
  { playerId, address, changes }: { playerId: string; address: string; changes: AccountChange[] },
): Promise<void> {
  const player = await findPlayer(services, playerId);
  if (!player) return;
  const translator = translatorFor(services, player.locale);
  const { say } = translator;
  await sendMail(services, delivery.id, address, {
    translator,
    subject: say('account.subject'),
    paragraphs: [
      say('account.body', { name: player.name, date: localTime(delivery.createdAt, player) }),
      ...(changes.length > 0
        ? changes.map((change) => sentenceOf(change, translator))
        : [say('account.tooManyChanges')]),
    ],
    links: [accountLink(services, translator)],
    footnote: say('account.footnote'),
  });
}

/** A forwarded mail holds the unsubscribe link too, so the address is told once that it was used. */
export async function mailUnsubscribed(
  services: ResolverServices,
  delivery: Delivery,
  { playerId, channelId }: { playerId: string; channelId: string },
): Promise<void> {
  const channel = await findChannel(services, playerId, channelId);
  const player = await findPlayer(services, playerId);
  if (!player || channel?.type !== 'email') return;
  const translator = translatorFor(services, player.locale);
  const { say } = translator;
  await sendMail(services, delivery.id, channel.address, {
    translator,
    subject: say('unsubscribed.subject'),
    paragraphs: [say('unsubscribed.body')],
    links: [accountLink(services, translator)],
    footnote: say('unsubscribed.footnote'),
  });
}

function sentenceOf({ event, subject, label }: AccountChange, { say }: Translator): string {
  const values = { address: label ?? '', provider: label ?? say('account.unknownProvider') };
  if (event === 'confirmed') return say('account.addressConfirmed', values);
  return say(`account.${subject}${event === 'added' ? 'Added' : 'Removed'}`, values);
}

function accountLink({ config }: Needs<'config'>, { say }: Translator): Link {
  return { label: say('link.account'), url: appLink(config, '/account') };
}
