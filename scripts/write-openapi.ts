import { writeFile } from 'node:fs/promises';
import { openApiYaml } from '../tools/openapi/document.ts';
import { clientTypes } from './client-types.ts';

const yaml = openApiYaml();
await writeFile(new URL('../openapi.yaml', import.meta.url), yaml);
await writeFile(new URL('../client/schema.gen.ts', import.meta.url), await clientTypes(yaml));
