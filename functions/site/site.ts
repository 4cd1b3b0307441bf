import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { SiteFiles } from './files.ts';

const COMMON_DIRECTIVES = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The web app's CSP: nothing inline, no other origin except for connections, and no markup or code from strings. */
function appPolicy(otherOrigins: string): string {
  return [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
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

/** Serves the listed files and nothing else, so no path in a request ever reaches the disk. */
export function createSite(files: SiteFiles, liveUrl?: string): Hono {
  const site = new Hono();
  for (const [path, file] of files) {
    const folder = path.replace(/\/index\.html$/, '');
    const paths = folder === path ? [path] : [...new Set([folder || '/', `${folder}/`])];
    site.on('GET', paths, async (http) =>
      http.body(typeof file === 'string' ? await readFile(file) : new Uint8Array(file), 200, headersOf(path, liveUrl)),
    );
  }
  return site;
}

function policyOf(path: string, liveUrl: string | undefined): string {
  if (path.startsWith('/docs/')) return DOCS_POLICY;
  return appPolicy(path === '/oidc/index.html' ? OIDC_ORIGINS : liveUrl ? new URL(liveUrl).origin : '');
}

function headersOf(path: string, liveUrl: string | undefined): Record<string, string> {
  return {
    'Content-Type':
      getMimeType(path) ?? (path.endsWith('.yaml') ? 'text/yaml; charset=utf-8' : 'application/octet-stream'),
    'Content-Security-Policy': policyOf(path, liveUrl),
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    // An asset's name holds a hash of its content.
    'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
  };
}
