import type { Needs } from '../../platform/services.ts';
import type { Config } from '../../platform/settings.ts';
import { addressSchema } from '../notifications/channels/mailboxes.ts';
import { itemKeyOf, REPLY_KEY, type ReplyKey } from '../notifications/channels/reply-keys.ts';

/** Whether the address has our domain and the form of a key. */
export function isReplyAddress(config: Config, address: string): boolean {
  return keyIn(config, address) !== undefined;
}

function keyIn({ replyDomain }: Config, address: string): string | undefined {
  const [key = '', domain] = addressSchema.safeParse(address).data?.split('@') ?? [];
  return domain === replyDomain && REPLY_KEY.test(key) ? key : undefined;
}

/** The keys that a mail was sent to. Each is answered by itself, as if the sender's server had split the mail. */
export async function findReplyKeys(
  { table, config }: Needs<'table' | 'config'>,
  recipients: string[],
): Promise<ReplyKey[]> {
  const keys = [...new Set(recipients.flatMap((address) => keyIn(config, address) ?? []))];
  const found = await Promise.all(keys.map((key) => table.get<ReplyKey>(itemKeyOf(key))));
  return found.filter((key) => key !== undefined);
}
