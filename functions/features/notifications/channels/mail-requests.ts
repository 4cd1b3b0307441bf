import type { RateName } from '../../../platform/limits.ts';
import { problemKind } from '../../../platform/problem.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Config } from '../../../platform/settings.ts';
import { mailIsOn } from '../../../platform/settings.ts';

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
  /** Names the mail, so that a repeat with the same Idempotency-Key sends no second one. */
  id: string;
  network: string;
}

/** Guest accounts are cheap, so what guards strangers' inboxes is counted by network and by mailbox. */
export async function allowMail(
  services: Needs<'table' | 'cache' | 'clock' | 'config'>,
  { network }: MailRequest,
  address: string,
  perMailbox: RateName,
): Promise<void> {
  await consumeRateLimit(services, 'mailRequestsPerAddressPerHour', network);
  await consumeRateLimit(services, perMailbox, address);
}

/** For an address that may be nobody's. Its bounces count against the sender, so the whole deployment has a cap. */
export async function allowUnconfirmedMail(...asked: Parameters<typeof allowMail>): Promise<void> {
  await allowMail(...asked);
  await consumeRateLimit(asked[0], 'unconfirmedMailsPerDay', 'all');
}
