import { z } from 'zod';
import { type Call, type Endpoint, endpoint } from '../../http/endpoint.ts';
import { takesBody } from '../../http/serve-endpoint.ts';
import { type Staff, type StaffAction, signatureSchema } from './action.ts';

type Description<Reply> = Pick<
  Endpoint<unknown, unknown, unknown, Reply>,
  'method' | 'path' | 'operationId' | 'summary' | 'description' | 'example' | 'status' | 'reply' | 'errors' | 'secret'
>;

/** Who the audit log names if the backend names nobody. */
const BACKEND = 'backend';

/**
 * Offers an action under `/v1/service`. The arguments that `path` does not name are the body or, for a method that has
 * none, the query. The reply is the action's result, unless `present` makes another.
 */
export function staffRoute<Schema extends z.ZodObject, Result, Reply = Result>(
  action: StaffAction<Schema, Result>,
  { present, ...route }: Description<Reply> & { present?(call: Call, result: Result): Promise<Reply> },
): Endpoint {
  const fields = Object.entries({ ...action.input.shape, ...(action.audit && signatureSchema.shape) });
  const objectOf = (inPath: boolean): z.ZodObject =>
    z.strictObject(Object.fromEntries(fields.filter(([name]) => route.path.includes(`{${name}}`) === inPath)));
  return endpoint<unknown, unknown, unknown, unknown, 'service'>({
    ...route,
    description: [route.description, action.needsWhy && 'It needs a `why`.'].filter(Boolean).join(' ') || undefined,
    tag: 'Service',
    auth: 'service',
    params: objectOf(true),
    [takesBody(route) ? 'body' : 'query']: objectOf(false),
    async handle(call) {
      const { by, why, ...input } = Object.assign({}, call.query, call.body, call.params) as z.infer<
        typeof signatureSchema
      >;
      const operator = call.http.env?.operator;
      const signature: Staff['signature'] = {
        by: operator ?? by ?? BACKEND,
        why,
        via: operator ? 'console' : 'service',
      };
      const result = await action.perform({ ...call.services, signature }, input as z.input<Schema>);
      return present ? present(call, result) : result;
    },
  });
}
