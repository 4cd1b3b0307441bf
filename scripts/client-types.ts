import openapiTS, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';

const HEADER = '// Generated from openapi.yaml by `npm run openapi`. Do not edit.\n';

/** The text of client/schema.gen.ts. */
export async function clientTypes(openApiYaml: string): Promise<string> {
  // Otherwise a request would have to state each field that has a default.
  const types = astToString(await openapiTS(openApiYaml, { defaultNonNullable: false, silent: true }));
  const codes = Object.keys(parse(openApiYaml).components.examples).sort();
  return `${HEADER}${types}export type ProblemCode =\n${codes.map((code) => `    | "${code}"`).join('\n')};\n`;
}
