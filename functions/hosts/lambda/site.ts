import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { problemResponse, routeNotFound } from '../../http/errors.ts';
import { configFromJson } from '../../platform/settings.ts';
import { appLinkFiles } from '../../site/app-link-files.ts';
import { filesIn } from '../../site/files.ts';
import { createSite } from '../../site/site.ts';
import { environmentSchema } from './environment.ts';
import { type GatewayHandler, gatewayHandler } from './gateway.ts';
import { siteAllowance } from './site-allowance.ts';

/** Serves the files in `folder`, for every path outside the API. They are public, so any origin may read them. */
export function siteHandler(folder: string): GatewayHandler {
  const environment = environmentSchema
    .pick({ TABLE_NAME: true, TURNSEAL_CONFIG: true, LIVE_URL: true })
    .parse(process.env);
  const config = configFromJson(environment.TURNSEAL_CONFIG);
  const files = new Map([...filesIn(folder), ...appLinkFiles(config.appLinks)]);
  const site = new Hono()
    .use(compress(), etag())
    .route('/', createSite(files, environment.LIVE_URL, config.brand))
    .notFound(() => problemResponse(routeNotFound()));
  const withinAllowance = siteAllowance(environment.TABLE_NAME, config);

  return gatewayHandler(async (request, { requestId, ip }) => {
    const response = await withinAllowance(ip, () => site.fetch(request));
    response.headers.set('Request-Id', requestId);
    response.headers.set('Server-Time', new Date().toISOString());
    response.headers.set('Access-Control-Allow-Origin', '*');
    return response;
  });
}
