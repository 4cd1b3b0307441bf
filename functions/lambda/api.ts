import type { Game } from '../../core/engine/game.ts';
import { createApp } from '../entry/api/app.ts';
import { endpoints } from '../entry/api/endpoints.ts';
import { environmentSchema } from './environment.ts';
import { type GatewayHandler, gatewayHandler } from './gateway.ts';
import { holdSlots } from './hold-slots.ts';
import { lambdaHost } from './host.ts';

const ROUTE_WORDS = new Set(endpoints.flatMap(({ path }) => path.split('/')));

/** The handler of the API function, and of the one that holds requests when long polling is on. */
export function apiHandler(games: readonly Game[]): GatewayHandler {
  const { services, invoke } = lambdaHost(games);
  const { clock, log } = services;
  const app = createApp(services);
  const takeSlot = holdSlots(services, environmentSchema.parse(process.env).HOLD_SLOTS);

  return gatewayHandler((request, origin) => {
    const { pathname, searchParams } = new URL(request.url);
    const matchId = /^\/v1\/matches\/([\w-]{22})(\/|$)/.exec(pathname)?.[1];
    return invoke({ requestId: origin.requestId, matchId }, async () => {
      const startedAt = clock.now();
      const mayHold = searchParams.has('wait') && (await takeSlot());
      const response = await app.fetch(request, { ...origin, mayHold });
      const milliseconds = clock.now() - startedAt;
      log.info('Answered', { method: request.method, route: masked(pathname), status: response.status, milliseconds });
      return response;
    });
  });
}

/** A caller may put anything in a path, a token too. */
function masked(path: string): string {
  return path
    .split('/', 10)
    .map((word) => (ROUTE_WORDS.has(word) ? word : '*'))
    .join('/');
}
