import type { Config } from './config.ts';
import { problemKind } from './problem.ts';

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
  headers: Record<string, string>;
}

/** Throws unless the message was accepted. */
export type Mailer = (mail: Mail) => Promise<unknown>;

export const mailOff = problemKind(
  409,
  'mail-off',
  'This deployment sends no mail. Its operator can turn that on with a from address and a public URL.',
);

/** A mailed link is built from `publicUrl` alone: anyone can forge a request's Host header. */
export function mailIsOn({ mailFrom, publicUrl }: Config): boolean {
  return mailFrom !== undefined && publicUrl !== undefined;
}

export function requireMail(config: Config): void {
  if (!mailIsOn(config)) throw mailOff();
}
