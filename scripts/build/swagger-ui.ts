import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile } from '../../functions/packaging/own-package.ts';
import { SWAGGER_UI, swaggerUiSource } from '../../functions/site/swagger-ui.ts';

export function copySwaggerUi(): void {
  for (const name of SWAGGER_UI.files) cpSync(join(swaggerUiSource(), name), join(ownFile(SWAGGER_UI.folder), name));
}
