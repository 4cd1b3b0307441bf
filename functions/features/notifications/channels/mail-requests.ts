import { spendAllowance } from '../../../platform/allowance.ts';
import type { RateName } from '../../../platform/limits.ts';
import type { Services } from '../../../platform/services.ts';

/** A request that sends mail to an address of the caller's choosing. */
export interface MailRequest {
  /** Names the mail, so that a repeat with the same Idempotency-Key sends no second one. */
  id: string;
  network: string;
}

/** Guest accounts are cheap, so what guards strangers' inboxes is counted by network and by mailbox. */
export async function allowMail(
  services: Services,
  { network }: MailRequest,
  address: string,
  perMailbox: RateName,
): Promise<void> {
  await spendAllowance(services, 'mailRequestsPerAddressPerHour', network);
  await spendAllowance(services, perMailbox, address);
}
