import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { problemResponse, routeNotFound } from '../../http/errors.ts';
import { systemClock } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import { configFromJson } from '../../platform/settings.ts';
import { Table } from '../../platform/table.ts';
import { AWS_TIMEOUTS } from '../../platform/timeouts.ts';
import { appLinkFiles } from '../../site/app-link-files.ts';
import { filesIn } from '../../site/files.ts';
import { createSite } from '../../site/site.ts';
import { dynamoStore } from '../../store/dynamodb/dynamo-store.ts';
import { environmentSchema } from './environment.ts';
import { type GatewayHandler, gatewayHandler } from './gateway.ts';
import { siteAllowance } from './site-allowance.ts';

/** Serves the files in `folder`, for every path outside the API. They are public, so any origin may read them. */
export function siteHandler(folder: string): GatewayHandler {
  const environment = environmentSchema
    .pick({ TABLE_NAME: true, TURNSEAL_CONFIG: true, LIVE_URL: true, API_VERSION: true })
    .parse(process.env);
  const config = configFromJson(environment.TURNSEAL_CONFIG);
  const files = new Map([...filesIn(folder), ...appLinkFiles(config.appLinks)]);
  const table = new Table(dynamoStore(new DynamoDBClient(AWS_TIMEOUTS), environment.TABLE_NAME), 1, { limit: [] });
  const site = createSite(files, environment.LIVE_URL, config.brand, environment.API_VERSION);
  const serve = siteFunction({ table, clock: systemClock, config }, site);

  return gatewayHandler(async (request, { requestId, ip }) => {
    const response = await serve(request, ip);
    response.headers.set('Request-Id', requestId);
    response.headers.set('Server-Time', new Date().toISOString());
    response.headers.set('Access-Control-Allow-Origin', '*');
    return response;
  });
}

/** Adds to a site all that affects its bill: compression, ETags, and each address's allowance. */
export function siteFunction(
  services: Needs<'table' | 'clock' | 'config'>,
  site: Hono,
): (request: Request, ip: string) => Promise<Response> {
  const app = new Hono()
    .use(compress(), etag())
    .route('/', site)
    .notFound(() => problemResponse(routeNotFound()));
  const withinAllowance = siteAllowance(services);
  return (request, ip) => withinAllowance(ip, () => app.fetch(request));
}
