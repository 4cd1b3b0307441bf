import { z } from 'zod';
import { type Call, callerNetwork, endpoint, sessionIdIn, tokenOf } from '../../../http/endpoint.ts';
import { pageOf } from '../../../http/paging.ts';
import { emailCodeSchema, pageQuery, pageSchema, text, timeSchema } from '../../../http/schemas.ts';
import { timeZoneSchema } from '../../../match/record/schedule.ts';
import { revokeSession } from '../../../match/record/sign-out.ts';
import { iso, isoOrNull, MINUTE, SECOND } from '../../../platform/clock.ts';
import { ID_PATTERN } from '../../../platform/ids.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { invalidField } from '../../../platform/problem.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import { CACHE_TTL } from '../../../platform/ttl-cache.ts';
import { banned } from '../../../players/bans.ts';
import { redeemIdToken } from '../../../players/identities.ts';
import { badLinkCode, issueLinkCode, LINK_CODE_LIFE, redeemLinkCode } from '../../../players/link-codes.ts';
import { localeSchema } from '../../../players/locale.ts';
import { badIdToken, oidcOff, providerUnavailable, staleSignIn } from '../../../players/oidc-problems.ts';
import { MAX_NAME_LENGTH } from '../../../players/players.ts';
import {
  accountDeleted,
  freshSignInRequired,
  isPlayOnly,
  requireFullSession,
  type Session,
  SIGN_IN_METHODS,
  sessionsOf,
  signIn,
  unauthenticated,
} from '../../../players/sessions.ts';
import { badEmailCode, type NewProfile, redeemEmailCode } from '../../notifications/channels/email-codes.ts';
import { changeProfile } from '../accounts.ts';
import { oneDeviceAtATime, revokeOtherSessions } from '../revocation.ts';
import { idTokenSchema } from './identities.ts';
import { presentSignedIn, signedInSchema } from './signed-in.ts';

/** The ways to prove who you are, by the field that carries each. */
const REDEEMERS = {
  linkCode: (call: Call, code: string) => redeemLinkCode(call.services, code, call.id),
  emailCode: (call: Call, code: string, profile: NewProfile) => redeemEmailCode(call.services, code, profile),
  idToken: (call: Call, token: string, { name }: NewProfile) =>
    redeemIdToken(call.services, token, callerNetwork(call), name),
};

const PROOFS = Object.keys(REDEEMERS) as (keyof typeof REDEEMERS)[];

const create = endpoint({
  method: 'post',
  path: '/v1/sessions',
  operationId: 'createSession',
  tag: 'Players',
  summary: 'Sign in',
  description:
    'Send exactly one proof. A link code works once, so send an Idempotency-Key: a repeat with the same key gives the same player, with a fresh token.',
  auth: 'none',
  body: z
    .strictObject({
      linkCode: z.string().min(1).max(100).optional().describe('From POST /v1/me/link-codes on another device'),
      emailCode: emailCodeSchema.optional(),
      idToken: idTokenSchema.optional(),
      name: text(MAX_NAME_LENGTH)
        .optional()
        .describe('For the account that an idToken or an invitation makes, or for one that `needsName`'),
      timeZone: timeZoneSchema.optional().describe('For the account that an invitation makes'),
      locale: localeSchema.optional().describe('For the account that an invitation makes'),
    })
    .refine(
      (body) => PROOFS.filter((proof) => proof in body).length === 1,
      `Expected exactly one of ${PROOFS.join(', ')}`,
    ),
  example: { linkCode: '7GK2M-Q9XWD' },
  status: 201,
  reply: signedInSchema,
  errors: [
    unauthenticated,
    badLinkCode,
    badEmailCode,
    badIdToken,
    staleSignIn,
    accountDeleted,
    banned,
    oidcOff,
    rateLimited,
    providerUnavailable,
  ],
  secret: true,
  async handle(call) {
    const { services, body } = call;
    const method = PROOFS.find((proof) => proof in body) ?? 'linkCode';
    await consumeRateLimit(services, 'codeAttemptsPerAddressPerHour', callerNetwork(call));
    const askedAt = services.clock.now();
    const proof = await REDEEMERS[method](call, body[method] ?? '', body);
    const signedIn = await signIn(services, proof, method, askedAt);
    const isNamed = body.name !== undefined && signedIn.player.needsName && !proof.playOnly;
    const named = isNamed ? await changeProfile(services, proof.playerId, { name: body.name }) : undefined;
    return presentSignedIn({ ...signedIn, player: named ?? signedIn.player });
  },
});

const mine = { path: '/v1/me/sessions', tag: 'Players', auth: 'required' } as const;

const createLinkCode = endpoint({
  ...mine,
  method: 'post',
  path: '/v1/me/link-codes',
  operationId: 'createLinkCode',
  summary: 'Make a code that signs you in on another device',
  description: `It works once, within ${LINK_CODE_LIFE / MINUTE} minutes, as the linkCode of POST /v1/sessions.`,
  status: 201,
  reply: z.object({ code: z.string(), expiresAt: timeSchema }).meta({ id: 'LinkCode' }),
  secret: true,
  async handle(call) {
    await requireFullSession(call.services, tokenOf(call));
    const { code, expiresAt } = await issueLinkCode(call.services, call.player.id, tokenOf(call), call.id);
    return { code, expiresAt: iso(expiresAt) };
  },
});

export const sessionSchema = z
  .object({
    id: z.string(),
    method: z.enum(SIGN_IN_METHODS).describe('How it was opened'),
    createdAt: timeSchema,
    expiresAt: timeSchema.nullable().describe('When it ends if it goes unused'),
    playOnly: z.boolean().describe('Whether it came from a mailed link that only plays'),
    current: z.boolean().describe('Whether this request used its token'),
  })
  .meta({ id: 'Session' });

export function presentSession(session: Session): Omit<z.infer<typeof sessionSchema>, 'current'> {
  const { id, method, createdAt, expiresAt } = session;
  return { id, method, createdAt: iso(createdAt), expiresAt: isoOrNull(expiresAt), playOnly: isPlayOnly(session) };
}

const list = endpoint({
  ...mine,
  method: 'get',
  operationId: 'listSessions',
  summary: 'List your sessions, one for each token',
  query: pageQuery,
  reply: pageSchema(sessionSchema),
  handle(call) {
    const currentId = sessionIdIn(call);
    return pageOf(call.services, call.query, {
      name: 'sessions',
      rows: (after) => sessionsOf(call.services, call.player.id, after),
      positionOf: ({ id }) => id,
      present: (session) => ({ ...presentSession(session), current: session.id === currentId }),
    });
  },
});

export const REVOCATION_DELAY = `A revoked token stops working within ${CACHE_TTL / SECOND} seconds.`;

const revokeOthers = endpoint({
  ...mine,
  method: 'delete',
  operationId: 'revokeOtherSessions',
  summary: 'Revoke every session but this one, and the codes and mailed links made so far',
  description: REVOCATION_DELAY,
  status: 204,
  handle: (call) =>
    oneDeviceAtATime(call.services, tokenOf(call), (session) => revokeOtherSessions(call.services, session)),
});

const revoke = endpoint({
  ...mine,
  method: 'delete',
  path: '/v1/me/sessions/{id}',
  operationId: 'revokeSession',
  summary: 'Revoke one session',
  description: `${REVOCATION_DELAY} Revoking it again changes nothing. A guest who revokes their last session cannot sign in again.`,
  params: z.strictObject({ id: z.string().describe('The id of a session, or `current` to sign out') }),
  status: 204,
  errors: [freshSignInRequired],
  async handle(call) {
    const id = call.params.id === 'current' ? sessionIdIn(call) : call.params.id;
    if (!ID_PATTERN.test(id)) throw invalidField('id', 'Expected an id from GET /v1/me/sessions, or current');
    const revokeIt = (): Promise<void> => revokeSession(call.services, call.player.id, id);
    await (id === sessionIdIn(call) ? revokeIt() : oneDeviceAtATime(call.services, tokenOf(call), revokeIt));
  },
});

export const sessionRoutes = [create, createLinkCode, list, revokeOthers, revoke];
