import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { Hono } from 'hono';
import { type APIGatewayProxyResult, handle, type LambdaEvent } from 'hono/aws-lambda';
import { compress } from 'hono/compress';

/** What API Gateway knows of a request. It takes the IP from the connection, so a caller cannot forge it. */
interface Origin {
  requestId: string;
  ip: string;
}

export type GatewayHandler = (event: LambdaEvent) => Promise<APIGatewayProxyResult>;

/** Turns a function of web requests into a handler for API Gateway's HTTP API. */
export function gatewayHandler(
  answer: (request: Request, origin: Origin) => Response | Promise<Response>,
): GatewayHandler {
  const adapter = new Hono<{ Bindings: { event: APIGatewayProxyEventV2 } }>();
  // Lambda returns at most 6 MB, which the history of a long match can pass, and a page of large matches.
  adapter.get('/v1/matches/:id/:history{replay|turns}', compress());
  adapter.get('/v1/me/matches', compress());
  adapter.all('*', ({ req, env }) => {
    const { requestId, http } = env.event.requestContext;
    return answer(req.raw, { requestId, ip: http.sourceIp });
  });
  const handler = handle(adapter);
  return (event) => handler(isRead(event) ? { ...event, body: null } : event);
}

/** Some clients send a body with every request, and the adapter refuses one that comes with these methods. */
function isRead({ requestContext }: LambdaEvent): boolean {
  return 'http' in requestContext && ['GET', 'HEAD'].includes(requestContext.http.method);
}
