import type { Context } from 'hono';
import { type RateName, rateLimitError } from '../platform/limits.ts';
import { strangerAt } from '../platform/network.ts';
import { PRICES } from '../platform/prices.ts';
import { consumeRateLimit } from '../platform/rate-limit.ts';
import { requestMeter } from '../platform/request-meter.ts';
import type { Needs, Services } from '../platform/services.ts';
import { playerIdOf } from '../players/players.ts';
import { requireSession } from '../players/sessions.ts';
import { bearerOf, type Endpoint, type HttpEnv } from './endpoint.ts';

/** What a caller whose allowance is spent may still do, up to another limit: play on, sign in, and lock a thief out. */
const RESERVE: Record<string, RateName> = {
  ...each('reserveRequestsPerHour', ['getMatch', 'getTurn', 'listLegalMoves', 'submitMove', 'withdrawMove', 'resign']),
  ...each('reserveRequestsPerHour', ['offerSeat', 'keepSeat']),
  ...each('reserveRequestsPerHour', ['getPrompt', 'getServer', 'listGames', 'getMe', 'createPlayer', 'createSession']),
  ...each('reserveRequestsPerHour', ['requestEmailCode', 'previewEmailCode', 'getUnsubscribePage', 'unsubscribe']),
  ...each('reserveSignOutsPerHour', ['previewLockdown', 'lockDown', 'revokeOtherSessions', 'revokeSession']),
};

function each(name: RateName, operationIds: string[]): Record<string, RateName> {
  return Object.fromEntries(operationIds.map((operationId) => [operationId, name]));
}

/** The operator's backend is trusted, and a health check must not fail because of other callers. */
export function isCounted({ auth, operationId }: Endpoint): boolean {
  return auth !== 'service' && operationId !== 'getHealth';
}

/** Counts a request against its player or, with no token, its address. Throws `rateLimited`, or opens its tab. */
export type Admission = (
  services: Services,
  request: { route: Endpoint; http: Context<HttpEnv>; playerId: string | undefined },
) => Promise<void>;

export function createAdmission({ clock, config }: Needs<'clock' | 'config'>): Admission {
  const byPlayer = { count: requestMeter(clock, config, 'requestsPerMinute'), allowance: 'workPerHour' } as const;
  const byAddress = {
    count: requestMeter(clock, config, 'requestsPerAddressPerMinute'),
    allowance: 'workPerAddressPerHour',
  } as const;

  const admit: Admission = async (services, { route, http, playerId }) => {
    const [payer, { count, allowance }] = playerId ? [playerId, byPlayer] : [strangerAt(http.env?.ip), byAddress];
    count(payer);
    if (services.allowances.isSpent(allowance, payer)) {
      const reserve = RESERVE[route.operationId];
      if (!reserve) throw rateLimitError(config, allowance, clock.now());
      // Reads are counted apart, so that a client which polls cannot use up its moves.
      await consumeRateLimit(services, reserve, `${payer} ${route.method === 'get' ? 'reads' : 'writes'}`);
    }
    services.tab.billTo(allowance, [payer]);
    services.tab.add(PRICES.request);
  };

  return async (services, request) => {
    if (!config.limits || !isCounted(request.route)) return;
    try {
      await admit(services, request);
    } catch (error) {
      // A public route does not read the token. It must do so now, or a neighbour could lock a signed-in player out.
      const token = request.playerId ? undefined : bearerOf(request);
      const session = token && (await requireSession(services, token).catch(() => undefined));
      if (!session) throw error;
      await admit(services, { ...request, playerId: playerIdOf(session) });
    }
  };
}
