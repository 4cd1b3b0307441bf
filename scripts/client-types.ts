import openapiTS, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';
import { MERGED } from '../tools/openapi/generators.ts';

const HEADER = '// Generated from openapi.yaml by `npm run openapi`. Do not edit.\n';

/** The text of client/schema.gen.ts. */
export async function clientTypes(openApiYaml: string): Promise<string> {
  const document = parse(openApiYaml, (_key, node) =>
    Object(node)[MERGED] ? { ...Object(node), type: undefined, properties: undefined } : node,
  );
  // Otherwise a request would have to state each field that has a default.
  const types = astToString(await openapiTS(JSON.stringify(document), { defaultNonNullable: false, silent: true }));
  const codes = Object.keys(document.components.examples).sort();
  return `${HEADER}${types}export type ProblemCode =\n${codes.map((code) => `    | "${code}"`).join('\n')};\n`;
}
