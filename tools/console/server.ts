import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createApp } from '../../functions/app/api.ts';
import { staffFeature } from '../../functions/features/staff/index.ts';
import { listen } from '../../functions/hosts/local/listen.ts';
import { ownFile } from '../../functions/packaging/own-package.ts';
import { isSameSecret, newId } from '../../functions/platform/ids.ts';
import type { Services } from '../../functions/platform/services.ts';
import { filesIn } from '../../functions/site/files.ts';
import { createSite } from '../../functions/site/site.ts';

export interface ConsoleSettings {
  port: number;
  /** Who the audit log names. */
  operator: string;
  /** The data folder or the table, for the page's heading. */
  store: string;
  /** The folder of the built page. */
  page?: string;
}

export interface RunningConsole {
  /** It works once. */
  link: string;
  stop(): Promise<void>;
}

/**
 * Serves the staff's routes, and no others, with a key that only the browser which opens the link gets. The page sends
 * that key as a header. A cookie would also go to every other server on this machine, whatever its port.
 */
export async function startConsole(services: Services, settings: ConsoleSettings): Promise<RunningConsole> {
  const { port, operator, store, page = ownFile('dist/console') } = settings;
  if (!existsSync(page)) throw new Error('This checkout is not built. Run npm run build.');
  const server = createServer();
  const url = await listen(server, '127.0.0.1', port);
  const key = newId() + newId();
  let code: string | undefined = newId();
  const link = `${url}/#/open?code=${code}`;

  const config = { ...services.config, corsOrigins: [] };
  const api = createApp(
    { ...services, config, serviceKeys: async () => key },
    createSite(filesIn(page)),
    staffFeature.routes,
  );
  const games = services.games.current.map(({ id, name }) => ({ id, name }));
  const app = new Hono()
    .post('/session', bodyLimit({ maxSize: 1000 }), async (http) => {
      const given = await http.req.text();
      if (code === undefined || !isSameSecret(given, code))
        return http.text('This link is wrong, or has been used.', 401);
      code = undefined;
      return http.json({ key, operator, store, games }, 200, { 'Cache-Control': 'no-store' });
    })
    .all('*', (http) => api.fetch(http.req.raw, { operator }));

  const listener = getRequestListener(app.fetch);
  const own = new URL(url);
  server.on('request', (request, response) => {
    // Another site could point its own name at this address, or send a request here from its page.
    const { host, origin = own.origin } = request.headers;
    if (host === own.host && origin === own.origin) listener(request, response);
    else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`The console answers only at ${url}.`);
  });

  return {
    link,
    async stop() {
      const closed = once(server.close(), 'close');
      const idle = setInterval(() => server.closeIdleConnections(), 20);
      await closed.finally(() => clearInterval(idle));
    },
  };
}
