import { randomBytes, randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

const MAX_MESSAGE_BYTES = 128 * 1024;
/** In milliseconds: how long every other message waits for one to overtake it. */
const LONGEST_DELAY = 20;

/**
 * API Gateway's WebSocket API at its worst. A socket is gone until `$connect` has returned, `$disconnect` never comes,
 * messages in both directions overtake each other, and a large one is refused.
 */
export function socketApi(stack) {
  const open = new Map();
  const api = { gone: 0, tooLarge: 0, overtaken: 0 };
  api.apiId = () => stack.all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === 'WEBSOCKET').id;

  function invoke(routeKey, connection, eventType, more) {
    const { Target } = stack
      .all('ApiGatewayV2::Route')
      .find((route) => route.ApiId === api.apiId() && route.RouteKey === routeKey);
    const { IntegrationUri } = stack.all('ApiGatewayV2::Integration').find(({ id }) => Target === `integrations/${id}`);
    const [, name] = /functions\/(.+)\/invocations$/.exec(IntegrationUri);
    const isPermitted = ({ FunctionName, SourceArn }) =>
      FunctionName === name && SourceArn.endsWith(`${api.apiId()}/*${routeKey}`);
    if (!stack.all('Lambda::Permission').some(isPermitted)) throw new Error(`${routeKey} may not invoke ${name}.`);
    stack.clock.jump(1);
    const identity = { sourceIp: '203.0.113.7' };
    const requestContext = { ...connection, routeKey, eventType, identity, stage: 'live', requestId: randomUUID() };
    return stack.invoke(name, { requestContext, isBase64Encoded: false, ...more });
  }

  const server = new WebSocketServer({ noServer: true });
  onTestFinished(() => api.closeAll());
  api.closeAll = () => server.clients.forEach((socket) => void socket.terminate());

  api.upgrade = async (request, stream, head) => {
    stream.on('error', () => {});
    const connection = { connectionId: `${randomBytes(9).toString('base64url')}=`, connectedAt: stack.clock.now() };
    const headers = request.headers.origin ? { Origin: request.headers.origin } : {};
    const { statusCode } = await invoke('$connect', connection, 'CONNECT', { headers });
    if (statusCode !== 200) return stream.end(`HTTP/1.1 ${statusCode} Refused\r\n\r\n`);
    server.handleUpgrade(request, stream, head, (socket) => {
      open.set(connection.connectionId, { socket });
      socket.on('message', (body) => invoke('$default', connection, 'MESSAGE', { body: String(body) }));
      socket.on('close', () => open.delete(connection.connectionId));
    });
  };

  api.post = (connectionId, text) => {
    const peer = open.get(connectionId);
    if (!peer) return [410, { __type: 'GoneException', count: ++api.gone }];
    if (Buffer.byteLength(text) > MAX_MESSAGE_BYTES)
      return [413, { __type: 'PayloadTooLargeException', count: ++api.tooLarge }];
    function release() {
      clearTimeout(peer.timer);
      peer.socket.send(peer.held);
      peer.held = undefined;
    }
    if (peer.held === undefined) {
      Object.assign(peer, { held: text, timer: setTimeout(release, LONGEST_DELAY) });
    } else {
      api.overtaken++;
      peer.socket.send(text);
      release();
    }
    return [200, {}];
  };
  return api;
}
