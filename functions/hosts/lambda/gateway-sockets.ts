import type { ApiGatewayManagementApiClient } from '@aws-sdk/client-apigatewaymanagementapi';
import type { APIGatewayEventWebsocketRequestContextV2 } from 'aws-lambda';
import type { SocketApp } from '../../features/live/socket-app.ts';
import { problemBody } from '../../http/errors.ts';
import { SECOND } from '../../platform/clock.ts';
import { Problem, unavailable } from '../../platform/problem.ts';
import type { Sockets } from '../../platform/sockets.ts';

/** A push is not retried, because the client soon reads the match by itself. */
const NO_RETRIES = {
  maxAttempts: 1,
  requestHandler: { connectionTimeout: 2 * SECOND, requestTimeout: 3 * SECOND, throwOnRequestTimeout: true },
};

/** Posts through API Gateway. Its client is loaded when first needed, so that it adds nothing to a cold start. */
export function gatewaySender(endpoint: string): Sockets['send'] {
  let client: ApiGatewayManagementApiClient | undefined;
  return async (ConnectionId, Data) => {
    const sdk = await import('@aws-sdk/client-apigatewaymanagementapi');
    client ??= new sdk.ApiGatewayManagementApiClient({ ...NO_RETRIES, endpoint });
    try {
      await client.send(new sdk.PostToConnectionCommand({ ConnectionId, Data }));
      return true;
    } catch (error) {
      if (Object(error).$metadata?.httpStatusCode === 410) return false;
      throw unavailable('The socket API is out of reach.', { cause: error });
    }
  };
}

export interface SocketEvent {
  requestContext: APIGatewayEventWebsocketRequestContextV2 & { identity?: { sourceIp?: string } };
  /** Only with CONNECT. The names keep the letter case that the client sent. */
  headers?: Record<string, string>;
  body?: string;
}

export function isSocketEvent(event: { requestContext: object }): event is SocketEvent {
  return 'connectionId' in event.requestContext;
}

/** API Gateway refuses a socket for any status but 200, and ignores the answer to the other two events. */
export async function answerSocketEvent(
  app: SocketApp,
  baseUrl: string,
  event: SocketEvent,
): Promise<{ statusCode: number; body?: string }> {
  const { eventType, connectionId: id, connectedAt, identity } = event.requestContext;
  if (eventType === 'MESSAGE') await app.receive({ id, connectedAt, baseUrl }, event.body ?? '');
  if (eventType === 'DISCONNECT') await app.disconnect(id);
  try {
    const origin = Object.entries(event.headers ?? {}).find(([name]) => name.toLowerCase() === 'origin')?.[1];
    if (eventType === 'CONNECT') await app.connect({ ip: identity?.sourceIp, origin });
    return { statusCode: 200 };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { statusCode: error.kind.status, body: JSON.stringify(problemBody(error)) };
  }
}
