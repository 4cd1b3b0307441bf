import type { LambdaEvent } from 'hono/aws-lambda';
import { createApp } from '../../app/api.ts';
import { ENDPOINTS } from '../../app/features.ts';
import { pushOrEnqueue } from '../../features/live/push-budget.ts';
import { createSocketApp } from '../../features/live/socket-app.ts';
import { SECOND } from '../../platform/clock.ts';
import { environmentSchema } from './environment.ts';
import { type GatewayHandler, gatewayHandler } from './gateway.ts';
import { answerSocketEvent, isSocketEvent, type SocketEvent } from './gateway-sockets.ts';
import { holdSlots } from './hold-slots.ts';
import { type Bundled, type LambdaHost, lambdaHost } from './host.ts';

const ROUTE_WORDS = new Set(ENDPOINTS.flatMap(({ path }) => path.split('/')));

/** A success is logged only if it takes this long. Logging every request would be a tenth of a live match's cost. */
const SLOW = SECOND;

/** The handler of the API function (HTTP and WebSocket events), and of the Wait function, which serves long polls. */
export function apiHandler(bundled: Bundled): (event: LambdaEvent | SocketEvent) => Promise<object> {
  const host = lambdaHost(bundled, pushOrEnqueue);
  const { services, invoke } = host;
  const { sockets, config } = services;
  const answerRequest = requestHandler(host);
  const socketApp = sockets && createSocketApp({ ...services, sockets });
  return (event) => {
    if (!isSocketEvent(event)) return answerRequest(event);
    if (!socketApp) throw new Error('Live matches are off.');
    const { requestId } = event.requestContext;
    return invoke({ requestId }, () => answerSocketEvent(socketApp, config.publicUrl ?? '', event));
  };
}

function requestHandler({ services, invoke }: LambdaHost): GatewayHandler {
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
      const [{ status }, milliseconds] = [response, clock.now() - startedAt];
      if (status >= 400 || (milliseconds >= SLOW && !mayHold)) {
        log.info('Answered', { method: request.method, route: masked(pathname), status, milliseconds });
      }
      return response;
    });
  });
}

/** Masks every segment that is not a word of a route, because a caller may put anything in a path, even a token. */
function masked(path: string): string {
  return path
    .split('/', 10)
    .map((word) => (ROUTE_WORDS.has(word) ? word : '*'))
    .join('/');
}
