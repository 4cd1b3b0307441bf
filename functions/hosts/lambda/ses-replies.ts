import { z } from 'zod';
import type { IncomingMail } from '../../features/replies/incoming-mail.ts';

/** The id of the test message that SES sends through a new rule. */
const SET_UP = 'AMAZON_SES_SETUP_NOTIFICATION';

const setUpSchema = z.object({ mail: z.object({ messageId: z.literal(SET_UP) }) });

const verdict = z.object({ status: z.string() }).optional();

/** What the receipt rule publishes, by way of SNS and the queue of replies. */
const receivedSchema = z.object({
  notificationType: z.literal('Received'),
  mail: z.object({ timestamp: z.iso.datetime({ offset: true }), messageId: z.string(), source: z.string().nullish() }),
  receipt: z.object({
    recipients: z.array(z.string()),
    virusVerdict: verdict,
    spfVerdict: verdict,
    dkimVerdict: verdict,
    dmarcVerdict: verdict,
  }),
  content: z.string(),
});

/** Undefined for SES's test message, and for a mail with a virus. Throws for an event that is no received mail. */
export function incomingMailOf(event: unknown): IncomingMail | undefined {
  if (setUpSchema.safeParse(event).success) return undefined;
  const { mail, receipt, content } = receivedSchema.parse(event);
  if (receipt.virusVerdict?.status === 'FAIL') return undefined;
  const [spf, dkim, dmarc] = [receipt.spfVerdict, receipt.dkimVerdict, receipt.dmarcVerdict].map((one) => one?.status);
  return {
    raw: Buffer.from(content, 'base64'),
    // SES may name the empty sender of a bounce.
    sender: mail.source?.replace(/^(<>|mailer-daemon@.*)$/i, '') ?? '',
    recipients: receipt.recipients,
    arrivedAt: Date.parse(mail.timestamp),
    id: mail.messageId,
    // Many honest domains have no DMARC policy, and forwarding breaks SPF, so neither must pass.
    isForged: dmarc === 'FAIL' || (spf === 'FAIL' && dkim !== 'PASS' && dmarc !== 'PASS'),
  };
}
