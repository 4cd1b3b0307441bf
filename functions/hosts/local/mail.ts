import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { iso, SECOND } from '../../platform/clock.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Mailer } from '../../platform/senders.ts';

/**
 * Writes each message twice, under a name that sorts by time: as `.eml` for a mail program, and as `.txt`, in which
 * links are not encoded and can be copied.
 */
export function outboxMailer(folder: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });

  // Write and then rename, so that a program that watches the folder never sees half a message.
  async function save(name: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
    const draft = join(folder, `.${name}.part`);
    await writeFile(draft, content, { mode: 0o600 });
    await rename(draft, join(folder, name));
  }

  return async (mail) => {
    const name = `${stampOf(mail.date.getTime())}-${idFrom(mail.messageId).slice(0, 8)}`;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await save(`${name}.eml`, (await transport.sendMail(mail)).message);
    const replyTo = mail.replyTo ? `Reply-To: ${mail.replyTo}\n` : '';
    await save(`${name}.txt`, `To: ${mail.to}\n${replyTo}Subject: ${mail.subject}\n\n${mail.text}`);
  };
}

/** Deletes the mail that was written before `time`, or all of it, including half-written files. */
export async function emptyOutbox(folder: string, time?: number): Promise<void> {
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const [, stamp] = /^\.?(\d{4}-[\dT-]+Z)-[\w-]{8}\.(eml|txt)(\.part)?$/.exec(name) ?? [];
    if (stamp && (time === undefined || stamp < stampOf(time))) await rm(join(folder, name), { force: true });
  }
}

function stampOf(time: number): string {
  return iso(time).replace(/[:.]/g, '-');
}

/** `url` is `smtp://user:password@host:port`, or `smtps://`. */
export function smtpMailer(url: string): Mailer {
  const timeout = 10 * SECOND;
  const transport = createTransport({
    url,
    dnsTimeout: timeout,
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
  });
  return (mail) => transport.sendMail(mail);
}
