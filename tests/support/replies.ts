import { randomUUID } from 'node:crypto';
import { createTransport } from 'nodemailer';
import { receiveReply } from '../../functions/features/replies/receive.ts';
import { mailedMatch, newMail, notifyingWorld } from './notifications.ts';

export const REPLY_DOMAIN = 'reply.example.com';

export function replyingWorld({ config, ...settings } = {}) {
  return notifyingWorld({ ...settings, config: { replyDomain: REPLY_DOMAIN, ...config } });
}

/** A started match whose players all get mail. `mails` has each seat's mail for the first turn. */
export async function postalMatch(world, settings) {
  const match = await mailedMatch(world, settings);
  const sent = await newMail(world);
  return { ...match, mails: match.players.map((_, seat) => mailTo(sent, seat)) };
}

export function mailTo(mails, seat) {
  return mails.findLast(({ to }) => to === `seat${seat}@example.com`);
}

/** As most mail programs quote. */
export function quoted(text) {
  return text.replace(/^/gm, '> ');
}

const composer = createTransport({ streamTransport: true, buffer: true });

/** A reply to `mail` as a host would hand it over now. `content` is its text, or nodemailer's fields. */
export async function compose(world, mail, content) {
  const fields = typeof content === 'string' ? { text: content } : content;
  const heading = {
    from: mail.to,
    to: mail.replyTo,
    subject: `Re: ${mail.subject}`,
    date: new Date(world.clock.now()),
  };
  const { message, envelope } = await composer.sendMail({
    ...heading,
    messageId: `<${randomUUID()}@example.com>`,
    ...fields,
  });
  return { raw: message, sender: envelope.from || '', recipients: envelope.to, arrivedAt: world.clock.now() };
}

/** Hands a composed reply over, and returns the receipt, if one is sent. Other mail stays in `world.mail`. */
export async function handOver(world, incoming) {
  world.clock.jump(1);
  await receiveReply(world.services, incoming);
  await world.pushed();
  await world.pass();
  const at = world.mail.findIndex(isReceipt);
  return at < 0 ? undefined : world.mail.splice(at, 1)[0];
}

export async function reply(world, mail, content) {
  return handOver(world, await compose(world, mail, content));
}

export function isReceipt({ headers }) {
  return headers['Auto-Submitted'] === 'auto-replied';
}
