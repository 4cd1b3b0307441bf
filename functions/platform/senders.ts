/** A message as a transport takes it. The fields are nodemailer's. */
export interface Mail {
  from: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  date: Date;
  /** The same on every attempt, so that an inbox can drop a copy. SES replaces it. */
  messageId: string;
  /** The id that the mails of one thread share. */
  references?: string;
  inReplyTo?: string;
  /** A `prepared` one is not folded over lines. */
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

export interface Answer {
  status: number;
  /** The header. */
  retryAfter?: string | null;
}

/** Throws if there was no answer. */
type WebhookCaller = (call: WebhookCall) => Promise<Answer>;

/** The ways out to other people's servers. Only the resolver holds them, so no request waits on one. */
export interface Senders {
  mailer: Mailer;
  /** In base64, for `config.webhookUrl`. There may be several, with commas or spaces between them. */
  webhookSecret(): Promise<string>;
  /** The JSON of Firebase's service account, or the PEM of Apple's key. */
  pushSecret?(service: 'fcm' | 'apns'): Promise<string>;
  /** In place of the network. */
  callWebhook?: WebhookCaller;
}
