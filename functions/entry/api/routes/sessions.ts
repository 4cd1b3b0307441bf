import { z } from 'zod';
import { revokeOtherSessions, revokeSession } from '../../../features/accounts/accounts.ts';
import { badEmailCode, redeemEmailCode } from '../../../features/notifications/channels/email-codes.ts';
import { spendAllowance } from '../../../platform/allowance.ts';
import { BRIEF } from '../../../platform/cache.ts';
import { iso, isoOrNull, MINUTE, SECOND } from '../../../platform/clock.ts';
import { ID_PATTERN } from '../../../platform/ids.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { pageOf } from '../../../platform/paging.ts';
import { invalidField } from '../../../platform/problem.ts';
import { banned } from '../../../players/bans.ts';
import { redeemIdToken } from '../../../players/identities.ts';
import { badLinkCode, issueLinkCode, LINK_CODE_LIFE, redeemLinkCode } from '../../../players/link-codes.ts';
import { badIdToken, oidcOff, providerUnavailable } from '../../../players/oidc-problems.ts';
import { accountDeleted, SIGN_IN_METHODS, sessionsOf, signIn } from '../../../players/sessions.ts';
import { type Call, callerNetwork, endpoint, sessionIdIn, tokenIn } from '../http/endpoint.ts';
import { pageQuery, pageSchema, timeSchema } from '../views/common.ts';
import { presentSignedIn, signedInSchema } from '../views/player.ts';
import { idTokenSchema } from './identities.ts';

/** The ways to prove who you are, by the field that carries each. */
const REDEEMERS = {
  linkCode: (call: Call, code: string) => redeemLinkCode(call.services, code, call.id),
  emailCode: async (call: Call, code: string) => ({ playerId: await redeemEmailCode(call.services, code) }),
  idToken: (call: Call, token: string) => redeemIdToken(call.services, token, callerNetwork(call)),
};

const PROOFS = Object.keys(REDEEMERS) as (keyof typeof REDEEMERS)[];

const create = endpoint({
  method: 'post',
  path: '/v1/sessions',
  operationId: 'createSession',
  tag: 'Players',
  summary: 'Sign in',
  description:
    'Send exactly one field. A link code works once, so send an Idempotency-Key: a repeat with the same key gives the same player, with a fresh token.',
  auth: 'none',
  body: z
    .strictObject({
      linkCode: z.string().min(1).max(100).optional().describe('From POST /v1/me/link-codes on another device'),
      emailCode: z.string().min(1).max(100).optional().describe('From a mailed link. It works until it expires'),
      idToken: idTokenSchema.optional(),
    })
    .refine((body) => Object.keys(body).length === 1, `Expected exactly one of ${PROOFS.join(', ')}`),
  example: { linkCode: '7GK2M-Q9XWD' },
  status: 201,
  reply: signedInSchema,
  errors: [badLinkCode, badEmailCode, badIdToken, accountDeleted, banned, oidcOff, rateLimited, providerUnavailable],
  secret: true,
  async handle(call) {
    const { services, body } = call;
    const method = PROOFS.find((proof) => proof in body) ?? 'linkCode';
    await spendAllowance(services, 'codeAttemptsPerAddressPerHour', callerNetwork(call));
    return presentSignedIn(await signIn(services, await REDEEMERS[method](call, body[method] ?? ''), method));
  },
});

const signedIn = { tag: 'Players', auth: 'required' } as const;

const createLinkCode = endpoint({
  ...signedIn,
  method: 'post',
  path: '/v1/me/link-codes',
  operationId: 'createLinkCode',
  summary: 'Make a code that signs you in on another device',
  description: `It works once, within ${LINK_CODE_LIFE / MINUTE} minutes, as the linkCode of POST /v1/sessions.`,
  status: 201,
  reply: z.object({ code: z.string(), expiresAt: timeSchema }).meta({ id: 'LinkCode' }),
  secret: true,
  async handle(call) {
    const { code, expiresAt } = await issueLinkCode(call.services, call.player.id, tokenOf(call), call.id);
    return { code, expiresAt: iso(expiresAt) };
  },
});

const sessionSchema = z
  .object({
    id: z.string(),
    method: z.enum(SIGN_IN_METHODS).describe('How it was opened'),
    createdAt: timeSchema,
    expiresAt: timeSchema.nullable(),
    current: z.boolean().describe('Whether this request used its token'),
  })
  .meta({ id: 'Session' });

const list = endpoint({
  ...signedIn,
  method: 'get',
  path: '/v1/me/sessions',
  operationId: 'listSessions',
  summary: 'List your sessions, one for each token',
  query: pageQuery,
  reply: pageSchema(sessionSchema),
  handle(call) {
    const currentId = sessionIdIn(call);
    return pageOf(call.query, {
      name: 'sessions',
      rows: (after) => sessionsOf(call.services, call.player.id, after),
      positionOf: ({ id }) => id,
      present: ({ id, method, createdAt, expiresAt }) => ({
        id,
        method,
        createdAt: iso(createdAt),
        expiresAt: isoOrNull(expiresAt),
        current: id === currentId,
      }),
    });
  },
});

const SOON = `A revoked token stops working within ${BRIEF / SECOND} seconds.`;

const revokeOthers = endpoint({
  ...signedIn,
  method: 'delete',
  path: '/v1/me/sessions',
  operationId: 'revokeOtherSessions',
  summary: 'Revoke every session but this one, and the codes and mailed links made so far',
  description: SOON,
  status: 204,
  handle: (call) => revokeOtherSessions(call.services, call.player.id, sessionIdIn(call)),
});

const revoke = endpoint({
  ...signedIn,
  method: 'delete',
  path: '/v1/me/sessions/{id}',
  operationId: 'revokeSession',
  summary: 'Revoke one session',
  description: `${SOON} Revoking it again changes nothing. A guest who revokes their last session cannot sign in again.`,
  params: z.strictObject({ id: z.string().describe('The id of a session, or `current` to sign out') }),
  status: 204,
  async handle(call) {
    const id = call.params.id === 'current' ? sessionIdIn(call) : call.params.id;
    if (!ID_PATTERN.test(id)) throw invalidField('id', 'Expected an id from GET /v1/me/sessions, or current');
    await revokeSession(call.services, call.player.id, id);
  },
});

function tokenOf({ http }: Call): string {
  return tokenIn(http.req.header('authorization'));
}

export const sessionRoutes = [create, createLinkCode, list, revokeOthers, revoke];
