import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Brand } from './brand.ts';
import type { SiteFiles } from './files.ts';

// A browser asks for the page on every visit, and the page names its deployment. All else that only a deploy can
// change is kept under that name, so a returning browser asks for none of it, and still sees a deploy at once.

/** The files that a page loads and whose names hold no hash. Each is also served under `/assets/{deploymentId}`. */
export const DEPLOYMENT_FILES = [
  '/boards/index.js',
  '/boards/index.css',
  '/icon.svg',
  '/icon-192.png',
  '/manifest.webmanifest',
];

/** `apiVersion` must change whenever the API's games or settings may have. */
export function deploymentIdOf(files: SiteFiles, brand: Brand | undefined, apiVersion: string): string {
  const hash = createHash('sha256').update(JSON.stringify([apiVersion, brand]));
  for (const path of ['/index.html', ...DEPLOYMENT_FILES]) {
    const file = files.get(path);
    hash.update(path).update(typeof file === 'string' ? readFileSync(file) : (file ?? ''));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Adds the `deployment` tag that the web app reads, and points the page's links at this deployment's files. */
export function withDeploymentId(page: string, id: string): string {
  return page
    .replace(/(?<=href=")[^"]*/g, (href) => (DEPLOYMENT_FILES.includes(href) ? `/assets/${id}${href}` : href))
    .replace('<title>', `<meta name="deployment" content="${id}" /><title>`);
}
