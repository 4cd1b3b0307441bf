import { z } from 'zod';
import { MAX_ENTRANT_BYTES, MAX_SEATS, TURN_SECONDS } from '../../../core/engine/limits.ts';
import { MAX_BODY_BYTES } from '../../http/body.ts';
import { endpoint } from '../../http/endpoint.ts';
import { MAX_WAIT_SECONDS } from '../../http/long-poll.ts';
import { SMALL_MOVE_BYTES } from '../../match/ballot/large-moves.ts';
import { RULING_LIMITS } from '../../match/ballot/rulings.ts';
import { VOTE_LIMITS } from '../../match/ballot/votes.ts';
import { MAX_BLOCKS } from '../../match/lobby/blocks.ts';
import { LOBBY_LIFE } from '../../match/lobby/creation.ts';
import { MAX_HANDOVERS } from '../../match/lobby/substitution.ts';
import { MAX_NOTE_LENGTH } from '../../match/record/rulings.ts';
import { MAX_TITLE_LENGTH } from '../../match/record/settings.ts';
import { iso, SECOND } from '../../platform/clock.ts';
import { statedLimits } from '../../platform/limits.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import { type Config, mailIsOn, providersOf } from '../../platform/settings.ts';
import { SOCKET_LIMITS, socketUrlAt } from '../../platform/sockets.ts';
import { CACHE_TTL } from '../../platform/ttl-cache.ts';
import { LINK_CODE_LIFE } from '../../players/link-codes.ts';
import { MAX_NAME_LENGTH } from '../../players/players.ts';
import { SIGN_IN_METHODS, signInMethods } from '../../players/sessions.ts';
import { MAX_CHAT_CHARACTERS } from '../chat/chat.ts';
import { MAX_CHANNELS } from '../notifications/channels/registration.ts';
import { webPushKeys } from '../notifications/devices/web-push-keys.ts';

const open = { method: 'get', tag: 'Server', auth: 'none' } as const;

const health = endpoint({
  ...open,
  path: '/health',
  operationId: 'getHealth',
  summary: 'Check that the API answers',
  description: 'A server with a data folder answers 503 while it cannot write, as on a full disk. Its reads go on.',
  reply: z.object({ status: z.literal('ok') }),
  async handle({ services: { writeOutage } }) {
    if (writeOutage?.since === undefined) return { status: 'ok' as const };
    throw unavailable(`Writes have failed since ${iso(writeOutage.since)}. The disk may be full. Reads go on.`);
  },
});

const issuerSchema = z.object({ issuer: z.string(), audiences: z.array(z.string()) });

const providerSchema = issuerSchema
  .extend({ name: z.string(), webClientId: z.string().nullable().describe('A public client, for a browser') })
  .meta({ id: 'Provider' });

const brandSchema = z
  .object({
    name: z.string().describe('Plain text: never show it as HTML'),
    color: z.string().nullable().describe('Such as #1f4e9c'),
    logo: z.string().nullable().describe('The URL of a picture'),
  })
  .meta({ id: 'Brand' });

const server = endpoint({
  ...open,
  path: '/v1/server',
  operationId: 'getServer',
  summary: "Get this deployment's features, sign-in methods and limits",
  reply: z
    .object({
      features: z.object({
        longPolling: z.boolean(),
        mail: z.boolean(),
        replies: z.boolean().describe("A player can move by replying to a turn's mail"),
        fcm: z.boolean(),
        apns: z.boolean(),
      }),
      brand: z.union([brandSchema, z.null()]),
      languages: z.array(z.string()).describe('The BCP 47 tags that mail and pushes have words for'),
      webPushKey: z
        .string()
        .nullable()
        .describe("The `applicationServerKey` of a browser's subscription. Null in an outage"),
      liveUrl: z.string().nullable().describe('The WebSocket that pushes matches. Null if there is none'),
      signIn: z.array(z.enum(SIGN_IN_METHODS)),
      oidc: issuerSchema.nullable().describe('The first of `providers`'),
      providers: z.array(providerSchema).describe('Where an idToken comes from'),
      limits: z.record(z.string(), z.number().nullable()).describe('Null where there is no limit'),
    })
    .meta({ id: 'Server' }),
  async handle({ services, http }) {
    const { config, sockets, messages = {} } = services;
    const { brand } = config;
    const providers = providersOf(config).map(
      ({ issuer, audiences, name = new URL(issuer).host, webClientId = null }) => ({
        issuer,
        audiences,
        name,
        webClientId,
      }),
    );
    const [first] = providers;
    return {
      features: {
        longPolling: config.longPolling,
        mail: mailIsOn(config),
        replies: mailIsOn(config) && config.replyDomain !== undefined,
        fcm: !!config.fcm,
        apns: !!config.apns,
      },
      brand: brand ? { name: brand.name, color: brand.color ?? null, logo: brand.logo ?? null } : null,
      languages: [...new Set(['en', ...Object.keys(messages)])],
      webPushKey: (await webPushKeys(services).catch(ignoring(unavailable)))?.publicKey ?? null,
      liveUrl: sockets ? (sockets.url ?? socketUrlAt(new URL(http.req.url).origin)) : null,
      signIn: signInMethods(services),
      oidc: first ? { issuer: first.issuer, audiences: first.audiences } : null,
      providers,
      limits: limitsOf(config),
    };
  },
});

function limitsOf(config: Config): Record<string, number | null> {
  return {
    bodyBytes: MAX_BODY_BYTES,
    // A program may send this much to any match. A match's own `moveBytes` is higher.
    moveBytes: SMALL_MOVE_BYTES,
    entryBytes: MAX_ENTRANT_BYTES.entry,
    seats: MAX_SEATS,
    minTurnSeconds: TURN_SECONDS.min,
    maxTurnSeconds: TURN_SECONDS.max,
    waitSeconds: config.longPolling ? MAX_WAIT_SECONDS : 0,
    liveLobbySeconds: LOBBY_LIFE.live / SECOND,
    slowLobbySeconds: LOBBY_LIFE.slow / SECOND,
    retentionDays: config.retentionDays ?? null,
    chatCharacters: MAX_CHAT_CHARACTERS,
    blocks: MAX_BLOCKS,
    channels: MAX_CHANNELS,
    nameCharacters: MAX_NAME_LENGTH,
    linkCodeSeconds: LINK_CODE_LIFE / SECOND,
    revocationSeconds: CACHE_TTL / SECOND,
    titleCharacters: MAX_TITLE_LENGTH,
    noteCharacters: MAX_NOTE_LENGTH,
    handoversPerMatch: MAX_HANDOVERS,
    ...RULING_LIMITS,
    ...VOTE_LIMITS,
    ...SOCKET_LIMITS,
    ...statedLimits(config),
  };
}

export const serverRoutes = [health, server];
