import { runningDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { seatOf } from '../../../match/record/match.ts';
import type { ResolverServices } from '../../../platform/services.ts';
import type { EmailChannel } from '../channels/channels.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { readerOf } from '../wording/reader.ts';
import type { Section } from './content.ts';
import { sectionOf } from './notice-mail.ts';
import { offerReply } from './reply-offer.ts';
import { sendMail } from './send-mail.ts';

export interface OpenedTurn {
  notice: Notice;
  snapshot: Snapshot;
}

/** One mail for turns of several matches, with the nearest deadline first. */
export async function mailTurns(
  services: ResolverServices,
  deliveryId: string,
  channel: EmailChannel,
  turns: [OpenedTurn, ...OpenedTurn[]],
): Promise<'sent'> {
  const { playerId } = channel;
  const deadlineOf = ({ snapshot: { match, ballot } }: OpenedTurn): number =>
    runningDeadline(ballot, seatOf(match, playerId) ?? undefined) ?? Number.MAX_SAFE_INTEGER;
  const sorted = turns.toSorted((a, b) => deadlineOf(a) - deadlineOf(b));
  const sections: Section[] = [];
  for (const { notice, snapshot } of sorted) {
    const reader = await readerOf(services, snapshot, playerId, notice);
    sections.push(await sectionOf(services, channel, notice, snapshot, reader));
  }

  const { match, ballot, last } = (sorted[0] ?? turns[0]).snapshot;
  const reader = await readerOf(services, { match, ballot, last }, playerId);
  const { say } = reader;
  // A reply could not say which match it is for. It is refused with a receipt, and so is not lost in silence.
  const takesReplies = services.config.replyDomain !== undefined && ballot !== undefined;
  await sendMail(services, deliveryId, channel.address, {
    translator: reader,
    subject: say('mail.mergedSubject', { count: turns.length }),
    paragraphs: takesReplies ? [say('mail.mergedTakesNoReply')] : [],
    links: [],
    sections,
    reply: takesReplies
      ? await offerReply(services, channel, { match, ballot, last }, reader, { form: undefined })
      : undefined,
    footnote: say('mail.doNotForward', { name: reader.name }),
  });
  return 'sent';
}
