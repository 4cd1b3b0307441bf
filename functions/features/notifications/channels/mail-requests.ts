import type { RateName } from '../../../platform/limits.ts';
import { problemKind } from '../../../platform/problem.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import type { Services } from '../../../platform/services.ts';
import { type Config, mailIsOn } from '../../../platform/settings.ts';

export const mailOff = problemKind(
  409,
  'mail-off',
  'This deployment sends no mail. Its operator can turn that on with a from address and a public URL.',
);

export function requireMail(config: Config): void {
  if (!mailIsOn(config)) throw mailOff();
}

/** A request that sends mail to an address of the caller's choosing. */
export interface MailRequest {
  /** The delivery id, so that a retry with the same Idempotency-Key sends no second mail. */
  id: string;
  network: string;
}

/** Protects strangers' inboxes. The rate limits are per network and per mailbox, since guest accounts are free. */
export async function allowMail(
  services: Services,
  { network }: MailRequest,
  address: string,
  perMailbox: RateName,
): Promise<void> {
  await consumeRateLimit(services, 'mailRequestsPerAddressPerHour', network);
  await consumeRateLimit(services, perMailbox, address);
}

/** An unconfirmed address may bounce, which harms the sender's reputation, so the whole deployment has a limit too. */
export async function allowUnconfirmedMail(...args: Parameters<typeof allowMail>): Promise<void> {
  await allowMail(...args);
  await consumeRateLimit(args[0], 'unconfirmedMailsPerDay', 'all');
}
