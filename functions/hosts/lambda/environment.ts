import { z } from 'zod';

/** The variables that the construct sets on each function that uses the table. */
export const environmentSchema = z.object({
  TABLE_NAME: z.string(),
  /** Set if the table is the construct's `table` prop. */
  TABLE_IS_GIVEN: z.literal('true').optional(),
  DUE_SHARDS: z.coerce.number<string>(),
  WAKE_UP_QUEUE_URL: z.string(),
  SHORT_TURN_QUEUE_URL: z.string(),
  DELIVERY_QUEUE_URL: z.string(),
  /** Only on the resolver, where replies to mail are on. */
  REPLY_QUEUE_URL: z.string().optional(),
  /** The `wss://` address of the socket API's stage, where live matches are on. */
  LIVE_URL: z.string().optional(),
  /** The URL for posting messages to that stage's sockets. */
  LIVE_CALLBACK_URL: z.string().optional(),
  /** Only on the site: the published version of the API's function. */
  API_VERSION: z.string().optional(),
  TURNSEAL_CONFIG: z.string(),
  /** The `service` of each log line and the one dimension of each metric, which tells deployments apart. */
  POWERTOOLS_SERVICE_NAME: z.string(),
  /** How many instances of this function may hold a long poll at once. */
  HOLD_SLOTS: z.coerce.number<string>().default(0),
});

export type Environment = z.input<typeof environmentSchema>;

export const METRIC_NAMESPACE = 'Turnseal';

/** Behind the CDN, the name of the HTTP API's stage starts with this. The rest of it is a secret. */
export const CDN_STAGE_PREFIX = 'cdn-';
