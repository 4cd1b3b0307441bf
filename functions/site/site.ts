import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { type Brand, iconOf, REBRANDERS } from './brand.ts';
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

/** Serves the listed files and nothing else, so no path in a request ever reaches the disk. */
export function createSite(files: SiteFiles, liveUrl?: string, brand?: Brand): Hono {
  const site = new Hono();
  // The service worker shows this file in each notification.
  if (brand) site.get('/icon-192.png', (http) => http.redirect(iconOf(brand)));
  for (const [path, file] of files) {
    const folder = path.replace(/\/index\.html$/, '');
    const paths = folder === path ? [path] : [...new Set([folder || '/', `${folder}/`])];
    const headers = headersOf(path, policyOf(path, liveUrl, brand?.logo));
    const rebrand = REBRANDERS[path];
    site.on('GET', paths, async (http) => {
      const bytes = typeof file === 'string' ? await readFile(file) : Buffer.from(file);
      return http.body(brand && rebrand ? rebrand(brand, bytes.toString()) : bytes, 200, headers);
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

function headersOf(path: string, policy: string): Record<string, string> {
  return {
    'Content-Type': contentTypeOf(path),
    'Content-Security-Policy': policy,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    // An asset's name holds a hash of its content.
    'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
  };
}
