import { z } from 'zod';
import { isIssuerUrl } from './issuer-url.ts';
import { LIMIT_NAMES } from './limits.ts';

/** What an operator may set. On Lambda it is the JSON in `TURNSEAL_CONFIG`. */
export const configSchema = z.strictObject({
  corsOrigins: z.array(z.string()).default(['*']),
  /** Whether `?wait` holds a request. On Lambda, a held request is paid for. */
  longPolling: z.boolean().default(false),
  /** Where players reach this deployment, for links. By default, the origin of the request. */
  publicUrl: z.url().optional(),
  /** The sender of mail, such as `Turnseal <play@example.com>`. Mail is on when this and `publicUrl` are set. */
  mailFrom: z.string().optional(),
  /** Gets every player's notifications, signed with the host's `webhookSecret`. On Lambda, `WEBHOOK_SECRET_ARN` names it. */
  webhookUrl: z.url().optional(),
  /** Whether webhooks may call plain HTTP and private addresses. */
  allowLocalWebhooks: z.boolean().default(false),
  /** Whether anyone may make an account with a name alone. */
  guests: z.boolean().default(true),
  /** The provider whose ID tokens sign players in, and the client ids that those may be made out to. */
  oidc: z
    .strictObject({
      issuer: z.string().refine(isIssuerUrl, 'Expected an https:// URL'),
      audience: z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]),
    })
    .optional(),
  /** On, off, or on with other numbers for the limits named. */
  limits: z.union([z.boolean(), z.partialRecord(z.enum(LIMIT_NAMES), z.int().positive())]).default(true),
  /** How long a match is kept after its end. By default, for ever. */
  retentionDays: z.number().positive().optional(),
});

export type Config = z.infer<typeof configSchema>;

/** A mailed link is built from `publicUrl` alone: anyone can forge a request's Host header. */
export function mailIsOn({ mailFrom, publicUrl }: Config): boolean {
  return mailFrom !== undefined && publicUrl !== undefined;
}
