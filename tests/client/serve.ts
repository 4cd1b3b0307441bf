import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { createApp } from '../../functions/entry/api/app.ts';

/** Listens on loopback until the test ends, and gives the URL. */
export async function listen(listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Puts a world on a port. Its clock still moves only when the test moves it. */
export function serve(world, site) {
  let app;
  return listen(
    getRequestListener(async (request) => {
      app ??= createApp(world.services, site);
      world.clock.jump(1);
      const response = await app.fetch(request);
      await world.deliver();
      return response;
    }),
  );
}
