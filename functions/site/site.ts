import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { type Brand, iconOf, REBRANDERS } from './brand.ts';
import { DEPLOYMENT_FILES, deploymentIdOf, withDeploymentId } from './deployment-id.ts';
import type { SiteFiles } from './files.ts';

const COMMON_DIRECTIVES = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The web app's CSP: nothing inline, no other origin except for connections and a logo, and no code from strings. */
function appPolicy(otherOrigins: string, logo: string | undefined): string {
  return [
    "default-src 'none'",
    ...['script', 'style', 'font', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    `img-src 'self' ${originOf(logo)}`.trim(),
    `connect-src 'self' ${otherOrigins}`.trim(),
    "require-trusted-types-for 'script'",
    COMMON_DIRECTIVES,
  ].join('; ');
}

/**
 * The OIDC page may connect to any of these, because only a provider's discovery document names its endpoints. That is
 * safe because the page shows no user content and only signs in.
 */
const OIDC_ORIGINS = 'https: http://localhost:* http://127.0.0.1:*';

/** Swagger UI builds markup from strings, and has images in its stylesheet. */
const DOCS_POLICY = `default-src 'self'; img-src 'self' data:; object-src 'none'; ${COMMON_DIRECTIVES}`;

/** The paths whose names hold a hash: of the file, or of its deployment. A board's pictures and fonts are among them. */
const IMMUTABLE = /^\/(assets\/|boards\/(?!index\.))/;

/**
 * Serves the listed files and nothing else, so no path in a request ever reaches the disk. With `apiVersion`, browsers
 * keep all but the page until the next deploy.
 */
export function createSite(files: SiteFiles, liveUrl?: string, brand?: Brand, apiVersion?: string): Hono {
  const site = new Hono();
  const deploymentId = apiVersion && deploymentIdOf(files, brand, apiVersion);
  // The service worker shows this file in each notification.
  if (brand) site.get('/icon-192.png', (http) => http.redirect(iconOf(brand)));
  for (const [path, file] of files) {
    const folder = path.replace(/\/index\.html$/, '');
    const addresses = folder === path ? [path] : [...new Set([folder || '/', `${folder}/`])];
    if (deploymentId && DEPLOYMENT_FILES.includes(path)) addresses.push(`/assets/${deploymentId}${path}`);
    const policy = policyOf(path, liveUrl, brand?.logo);
    const rebrand = REBRANDERS[path];
    site.on('GET', addresses, async (http) => {
      const bytes = typeof file === 'string' ? await readFile(file) : Buffer.from(file);
      const branded = brand && rebrand ? rebrand(brand, bytes.toString()) : bytes;
      const body = deploymentId && path === '/index.html' ? withDeploymentId(String(branded), deploymentId) : branded;
      return http.body(body, 200, headersOf(http.req.path, path, policy));
    });
  }
  return site;
}

function originOf(url: string | undefined): string {
  return url ? new URL(url).origin : '';
}

function policyOf(path: string, liveUrl: string | undefined, logo: string | undefined): string {
  if (path.startsWith('/docs/')) return DOCS_POLICY;
  return appPolicy(path === '/oidc/index.html' ? OIDC_ORIGINS : originOf(liveUrl), logo);
}

function contentTypeOf(path: string): string {
  // Apple's file has no extension.
  if (path.startsWith('/.well-known/')) return 'application/json';
  return getMimeType(path) ?? (path.endsWith('.yaml') ? 'text/yaml; charset=utf-8' : 'application/octet-stream');
}

function headersOf(address: string, path: string, policy: string): Record<string, string> {
  return {
    'Content-Type': contentTypeOf(path),
    'Content-Security-Policy': policy,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': IMMUTABLE.test(address) ? 'public, max-age=31536000, immutable' : 'no-cache',
  };
}
