import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ownFile } from '../packaging/own-package.ts';

/** What `/docs` needs of Swagger UI, with its licences, and where the build copies that. */
export const SWAGGER_UI = {
  files: ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt', 'LICENSE', 'NOTICE'],
  folder: 'dist/swagger-ui',
};

/** The dev dependency's folder, which only a checkout has. */
export function swaggerUiSource(): string {
  return dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
}

/** Each file's URL path, and its place on disk. */
export function swaggerUiFiles(): [string, string][] {
  const copy = ownFile(SWAGGER_UI.folder);
  const folder = existsSync(copy) ? copy : swaggerUiSource();
  return SWAGGER_UI.files.map((name) => [`/docs/${name}`, join(folder, name)]);
}
