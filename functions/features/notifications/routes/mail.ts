import type { MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { type Call, callerNetwork, endpoint, type HttpEnv } from '../../../http/endpoint.ts';
import { emailCodeSchema } from '../../../http/schemas.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import { banned } from '../../../players/bans.ts';
import { canonicalLocale } from '../../../players/locale.ts';
import { findPlayer } from '../../../players/players.ts';
import { badEmailCode, previewEmailCode, previewSchema, requestSignInMail } from '../channels/email-codes.ts';
import { mailOff } from '../channels/mail-requests.ts';
import { addressSchema, mailboxNotFound, requireMailbox } from '../channels/mailboxes.ts';
import { unsubscribeByLink } from '../channels/opt-out.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Look } from '../mail/layout.ts';
import { brokenLinkPage, unsubscribedPage, unsubscribeForm } from '../mail/unsubscribe-pages.ts';
import { translatorFor } from '../wording/translator.ts';

/** Has no dot, colon, escape or second slash at the start, so no client can take it for another origin. */
const nextSchema = z
  .string()
  .max(400)
  .regex(/^\/([\w-]+(\/[\w-]+)*)?(\?[\w=&-]*)?$/, 'Expected a path in the app, such as /matches/ID?inviteCode=CODE')
  .refine((path) => !/[?&]emailCode\b/.test(path), 'Expected a path with no emailCode');

const emailCode = endpoint({
  method: 'post',
  path: '/v1/email-codes',
  operationId: 'requestEmailCode',
  tag: 'Notifications',
  summary: 'Ask for a sign-in link by mail',
  description:
    'Only a confirmed address is sent one, but the answer is the same for all. The link holds an emailCode for POST /v1/sessions.',
  auth: 'none',
  body: z.strictObject({
    address: addressSchema,
    next: nextSchema
      .optional()
      .describe("Where in the app to go afterwards. It is not in the mail: the code's preview gives it"),
    resendConfirmation: z
      .boolean()
      .optional()
      .describe('Also mail a new confirmation, if a player added this address lately and it is still pending'),
  }),
  example: { address: 'ada@example.com' },
  status: 202,
  reply: z
    .object({ address: z.string().describe('In lower case, with its domain in ASCII') })
    .meta({ id: 'MailRequest' }),
  errors: [mailOff, rateLimited],
  async handle(call) {
    const { services, id, body } = call;
    await requestSignInMail(services, { id, network: callerNetwork(call) }, body);
    return { address: body.address };
  },
});

const preview = endpoint({
  method: 'post',
  path: '/v1/email-codes/preview',
  operationId: 'previewEmailCode',
  tag: 'Notifications',
  summary: 'See what the code of a mailed link would do',
  description: 'It changes nothing, so a client can ask its player before it signs in or makes an account.',
  auth: 'none',
  body: z.strictObject({ emailCode: emailCodeSchema }),
  example: { emailCode: 'Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ' },
  reply: previewSchema,
  errors: [badEmailCode, banned, rateLimited],
  secret: true,
  async handle(call) {
    await consumeRateLimit(call.services, 'codeAttemptsPerAddressPerHour', callerNetwork(call));
    return previewEmailCode(call.services, call.body.emailCode);
  },
});

const unsubscribeLink = {
  path: '/v1/unsubscribe/{token}',
  tag: 'Notifications',
  auth: 'none' as const,
  params: z.strictObject({ token: z.string().describe('From the List-Unsubscribe header or the foot of a mail') }),
  page: true,
  reply: z.string(),
  errors: [mailboxNotFound],
};

/** A page is in the locale of the address's player, as its mail was, or else in the browser's first language. */
async function lookOf({ services, http }: Pick<Call, 'services' | 'http'>, mailboxId?: string): Promise<Look> {
  const [channel] = mailboxId ? await confirmedChannelsOf(services, mailboxId) : [];
  const player = channel && (await findPlayer(services, channel.playerId));
  const [preferred = ''] = http.req.header('accept-language')?.split(/[,;]/, 1) ?? [];
  const translator = translatorFor(services, player?.locale ?? canonicalLocale(preferred));
  return { brand: services.config.brand, translator };
}

const ask = endpoint({
  ...unsubscribeLink,
  method: 'get',
  operationId: 'getUnsubscribePage',
  summary: 'Show a page with an unsubscribe button',
  description: 'It changes nothing, since mail scanners open links.',
  async handle(call) {
    const { id } = await requireMailbox(call.services, call.params.token);
    return unsubscribeForm(await lookOf(call, id));
  },
});

const stop = endpoint({
  ...unsubscribeLink,
  method: 'post',
  operationId: 'unsubscribe',
  summary: 'Stop invitations and mail about matches to an address',
  description: 'One-click unsubscribe, as RFC 8058 has it. The body is ignored.',
  async handle(call) {
    const { id } = await requireMailbox(call.services, call.params.token);
    await unsubscribeByLink(call.services, id);
    return unsubscribedPage(await lookOf(call, id));
  },
});

export const mailRoutes = [emailCode, preview, ask, stop];

/** Shows a browser an HTML page for a truncated unsubscribe link. Other clients still get the problem details. */
export const showBrokenLinks: MiddlewareHandler<HttpEnv> = async (http, next) => {
  if (http.req.header('accept')?.includes('text/html'))
    http.set('notFoundPage', async (services) => brokenLinkPage(await lookOf({ services, http })));
  await next();
};
