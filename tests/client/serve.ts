import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { createApp } from '../../functions/app/api.ts';
import { SocketAwareRequest, SocketServer } from '../../functions/hosts/local/socket-server.ts';

/** Listens on loopback until the test ends, and gives the URL. */
export async function listen(listener, prepare = () => {}) {
  const server = createServer({ IncomingMessage: SocketAwareRequest }, listener);
  prepare(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Puts a world on a port, with its sockets if it is live. Its clock still moves only when the test moves it. `site`
 * is the web app, or a function that gives it, which is asked again after each restart.
 */
export function serve(world, site) {
  let app;
  let services;
  const listener = getRequestListener(async (request) => {
    if (services !== world.services)
      [services, app] = [world.services, createApp(world.services, typeof site === 'function' ? site() : site)];
    world.clock.jump(1);
    const response = await app.fetch(request);
    await world.deliverAlongside();
    return response;
  });
  return listen(listener, (server) => world.settings.live && serveSockets(world, server));
}

function serveSockets(world, server) {
  const sockets = new SocketServer(world.clock);
  const app = {
    connect: (caller) => world.socketApp.connect(caller),
    receive(socket, text) {
      world.sockets.set(socket.id, (push) => sockets.send(socket.id, push));
      return world.socketApp.receive(socket, text);
    },
    disconnect: async (id) => world.sockets.delete(id) && world.socketApp.disconnect(id),
  };
  sockets.serve(server, app, { config: {} });
  onTestFinished(() => sockets.stop());
}
