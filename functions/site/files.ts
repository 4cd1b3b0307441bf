import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile } from '../packaging/own-package.ts';
import { swaggerUiFiles } from './swagger-ui.ts';

/** Maps a URL path to a file on disk, or to its bytes. */
export type SiteFiles = Map<string, string | Uint8Array>;

/** The site's files in this package. The construct copies them into the site function's bundle. */
export function packagedFiles(): SiteFiles {
  const app = ownFile('dist/web');
  return new Map([
    ...filesIn(existsSync(join(app, 'index.html')) ? app : ownFile('functions/site/unbuilt')),
    ['/openapi.yaml', ownFile('openapi.yaml')],
    ...swaggerUiFiles(),
    ...filesIn(ownFile('functions/site/docs'), '/docs'),
  ]);
}

export function filesIn(folder: string, at = ''): SiteFiles {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry): SiteFiles => {
    const [path, file] = [`${at}/${entry.name}`, join(folder, entry.name)];
    return entry.isDirectory() ? filesIn(file, path) : new Map([[path, file]]);
  });
  return new Map(entries.flatMap((files) => [...files]));
}
