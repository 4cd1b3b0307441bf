/** A message as a transport takes it. The fields are nodemailer's. */
export interface Mail {
  from: string;
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  date: Date;
  /** The same on every attempt, so that an inbox can drop a duplicate. SES replaces it. */
  messageId: string;
  /** The id that the mails of one thread share. */
  references?: string;
  inReplyTo?: string;
  /** A `prepared` header is not folded over several lines. */
  headers: Record<string, string | { prepared: true; value: string }>;
}

/** Throws unless the message was accepted. */
export type Mailer = (mail: Mail) => Promise<unknown>;

export interface WebhookCall {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
  allowLocal: boolean;
}

export interface WebhookResponse {
  status: number;
  /** The value of the Retry-After header. */
  retryAfter?: string | null;
}

/** Throws if there was no answer. */
type WebhookCaller = (call: WebhookCall) => Promise<WebhookResponse>;

/** Clients for external services. Only the resolver has them, so that no API request waits on such a service. */
export interface Senders {
  mailer: Mailer;
  /** In base64, for `config.webhookUrl`. There may be several, with commas or spaces between them. */
  webhookSecret(): Promise<string>;
  /** The JSON of Firebase's service account, or the PEM of Apple's key. */
  pushSecret?(service: 'fcm' | 'apns'): Promise<string>;
  /** Replaces the real HTTP call. */
  callWebhook?: WebhookCaller;
}
