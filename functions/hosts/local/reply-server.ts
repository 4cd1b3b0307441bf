import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { senderOf } from '../../features/notifications/mail/sender.ts';
import { type IncomingMail, MAX_REPLY_BYTES } from '../../features/replies/incoming-mail.ts';
import { isReplyAddress } from '../../features/replies/keys.ts';
import { receiveReply } from '../../features/replies/receive.ts';
import { MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { listen } from './listen.ts';
import { SmtpConnections } from './smtp-connections.ts';

/** A reply has one. A mail server sends any beyond these in a message of their own. */
export const MAX_RECIPIENTS = 10;

type OnData = NonNullable<SMTPServerOptions['onData']>;

export interface ReplyServer {
  port: number;
  /** Lets the replies that are being handled finish. Any that are still arriving are left for their senders to retry. */
  stop(): Promise<void>;
}

/** Receives replies over SMTP. It takes mail for reply addresses alone, and never relays. */
export async function startReplyServer(
  services: Services,
  { host, port }: { host: string; port: number },
): Promise<ReplyServer> {
  const { clock, config } = services;
  const handling = new Set<Promise<void>>();

  const onData: OnData = async (stream, { envelope }, answer) => {
    const raw = await readCapped(stream).catch(() => undefined);
    if (!raw || !server.listening) return answer(tryAgain());
    if (stream.sizeExceeded) return answer(refusal(552, `A reply may have ${MAX_REPLY_BYTES} bytes at most`));
    const sender = envelope.mailFrom ? inAscii(envelope.mailFrom) : '';
    const mail = { raw, sender, recipients: envelope.rcptTo.map(inAscii), arrivedAt: clock.now() };
    const handled = handle(services, mail).then(answer);
    handling.add(handled);
    await handled;
    handling.delete(handled);
  };
  const smtp = new SMTPServer({
    name: config.replyDomain,
    // The library's own TLS key is public, so STARTTLS would only seem to protect a mail.
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    size: MAX_REPLY_BYTES,
    maxRecipients: MAX_RECIPIENTS,
    socketTimeout: MINUTE,
    onRcptTo: (recipient, _session, answer) =>
      answer(isReplyAddress(config, inAscii(recipient)) ? null : refusal(550, 'No such address')),
    onData,
  });
  // These are errors of single connections, which anyone can cause and which may quote the peer.
  smtp.on('error', () => {});

  const connections = new SmtpConnections(clock);
  const server = createServer((socket) => connections.admit(socket) && smtp.connect(socket));
  await listen(server, host, port, '--reply-port');
  server.on('error', (error) => services.log.error('A connection for replies was not accepted', errorFields(error)));
  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      const closed = once(server.close(), 'close');
      await Promise.all(handling);
      connections.closeAll();
      await closed;
    },
  };
}

/** Returns the refusal, if the mail must be sent again. */
async function handle(services: Services, mail: IncomingMail): Promise<Error | null> {
  try {
    await receiveReply(services, mail);
    return null;
  } catch (error) {
    services.log.error('A reply was not handled, and its sender was told to try again', errorFields(error));
    return tryAgain();
  }
}

/** SMTP can refuse a message only at its end, so what is past the limit is read and dropped. */
async function readCapped(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_REPLY_BYTES);
  let size = 0;
  for await (const chunk of stream) size += chunk.copy(bytes, size);
  return bytes.slice(0, size);
}

/** The library gives a domain in Unicode, and ours are kept in Punycode. */
function inAscii({ address }: { address: string }): string {
  return senderOf(address).address;
}

function tryAgain(): Error {
  return refusal(451, 'The reply was not stored. Try again later');
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}
