import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { csrf } from 'hono/csrf';
import { HTTPException } from 'hono/http-exception';
import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import { scriptSchema } from '../../core/simulation/script.ts';
import { listen } from '../../functions/hosts/local/listen.ts';
import { ownFile } from '../../functions/packaging/own-package.ts';
import { filesIn } from '../../functions/site/files.ts';
import { createSite } from '../../functions/site/site.ts';
import { play } from './play.ts';
import { type SourceFiles, watchSources } from './sources.ts';

interface Settings extends SourceFiles {
  port: number;
  /** The folder of the built page. */
  page?: string;
}

const requestSchema = scriptSchema.extend({ game: z.string().optional() });

/** The workbench shows every secret, so it listens on loopback alone, and shares no route with the real server. */
export async function startWorkbench(settings: Settings): Promise<{ url: string; stop(): Promise<void> }> {
  const { port, page = ownFile('dist/workbench') } = settings;
  if (!existsSync(page)) throw new Error('This checkout is not built. Run npm run build.');
  for (const file of [settings.games, settings.boards ?? []].flat()) {
    if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  }
  const server = createServer();
  const url = await listen(server, '127.0.0.1', port);
  const sources = await watchSources(settings);

  const app = new Hono()
    // Blocks DNS rebinding: another site could point its own name at this address, and pass as the same origin.
    .use(async (http, next) =>
      /^(127\.0\.0\.1|localhost)$/.test(new URL(http.req.url).hostname) ? next() : http.text(`Open ${url}.`, 403),
    )
    .use(csrf())
    .post('/play', async (http) => {
      const { data, error } = requestSchema.safeParse(await http.req.json().catch(() => undefined));
      return data ? http.json(play(await sources.current(), data)) : http.text(z.prettifyError(error), 400);
    })
    .get('/saves', (http) =>
      streamSSE(http, async (stream) => {
        const notify = (): unknown => stream.writeSSE({ data: 'saved' });
        sources.saves.on('save', notify);
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        sources.saves.off('save', notify);
      }),
    )
    .get('*', async (http) =>
      createSite(new Map([...filesIn(page), ...(await sources.current()).boards])).fetch(http.req.raw),
    )
    .onError((error, http) =>
      error instanceof HTTPException ? error.getResponse() : http.text(error.stack ?? '', 500),
    );
  server.on('request', getRequestListener(app.fetch));

  return {
    url,
    async stop() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await Promise.all([closed, sources.stop()]);
    },
  };
}
