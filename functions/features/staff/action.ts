import { z } from 'zod';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { optionalText } from '../../http/schemas.ts';
import { errorFields } from '../../platform/log.ts';
import { invalidField, invalidFields, Problem } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { type AuditEntry, type AuditItem, type AuditSubject, newAuditKey, writeAudit } from './audit.ts';

export const signatureSchema = z.strictObject({
  by: optionalText(100).describe('For the audit log: who is doing this'),
  why: optionalText(500).describe('For the audit log. No player sees it'),
});

/** The services of one member of staff. */
export interface Staff extends Services {
  signature: { by: string; why?: string | null; via: AuditEntry['via'] };
}

/** An id as people paste it. */
export const idSchema = z.string().trim();

export const reasonSchema = optionalText(500).describe(
  'The player is shown it. It is also the `why`, if there is no other',
);

interface Definition<Schema extends z.ZodObject, Result> {
  /** That of its command. */
  name: string;
  input: Schema;
  /** How it is audited. A lookup reads what is private. Lists and figures that show nothing private have no entry. */
  audit?: 'change' | 'lookup';
  /** It is refused without a `why`. */
  needsWhy?: boolean;
  /** Called before it runs, and again with its result. */
  about?(input: z.output<Schema>, result?: NoInfer<Result>): AuditSubject;
  /** The arguments that the audit log keeps. */
  details?(input: z.output<Schema>): object;
  /** For one that reports its failures in its result. */
  hasFailed?(result: NoInfer<Result>): boolean;
  run(staff: Staff, input: z.output<Schema>): Promise<Result>;
}

/** Something that the staff can do. `turnseal admin`, `/v1/service` and the console all call it. */
export interface StaffAction<Schema extends z.ZodObject, Result>
  extends Pick<Definition<Schema, Result>, 'input' | 'audit' | 'needsWhy'> {
  perform(staff: Staff, input: z.input<Schema>): Promise<Result>;
}

export function staffAction<Schema extends z.ZodObject, Result>(
  action: Definition<Schema, Result>,
): StaffAction<Schema, Result> {
  const { input, audit, needsWhy } = action;
  return { input, audit, needsWhy, perform: (staff, given) => perform(staff, action, parse(input, given)) };
}

/** A change is logged before it is made, so that none is missing after a crash. A lookup is logged before it is shown. */
async function perform<Schema extends z.ZodObject, Result>(
  staff: Staff,
  action: Definition<Schema, Result>,
  input: z.output<Schema>,
): Promise<Result> {
  if (!action.audit) return action.run(staff, input);
  const entry = entryFor(staff, action, input);
  const done = (result: Result): AuditItem => {
    const outcome = action.hasFailed?.(result) ? 'failed' : 'done';
    return { ...entry, ...action.about?.(input, result), outcome };
  };
  if (action.audit === 'lookup') {
    const result = await action.run(staff, input);
    await writeAudit(staff, done(result));
    return result;
  }

  // To report a failure of the log would make the caller repeat a change that has been made.
  const conclude = (ended: AuditItem): Promise<void> =>
    writeAudit(staff, ended).catch((error: unknown) =>
      staff.log.error("A staff action's outcome was not logged", { action: action.name, ...errorFields(error) }),
    );
  await writeAudit(staff, entry);
  try {
    const result = await action.run(staff, input);
    await conclude(done(result));
    return result;
  } catch (error) {
    if (error instanceof Problem && error.kind.status < 500)
      await conclude({ ...entry, outcome: 'failed', error: error.kind.code });
    throw error;
  } finally {
    await staff.figures.save();
  }
}

function entryFor<Schema extends z.ZodObject, Result>(
  { clock, signature: { via, ...signed } }: Staff,
  action: Definition<Schema, Result>,
  input: z.output<Schema>,
): AuditItem {
  const { by, why: given } = parse(signatureSchema, signed);
  const why = given ?? (typeof input.reason === 'string' ? input.reason : undefined);
  if (!by) throw invalidField('by', 'Expected a name, for the audit log');
  if (action.needsWhy && !why)
    throw invalidField(via === 'admin' ? '--why' : 'why', 'Expected a few words, for the audit log');
  const at = clock.now();
  const details = action.details && JSON.stringify(action.details(input), (_, value) => value ?? undefined);
  const what = { action: action.name, isLookup: action.audit === 'lookup', details, ...action.about?.(input) };
  return { ...newAuditKey(at), at, by, via, why, ...what, outcome: 'unknown' };
}

function parse<Schema extends z.ZodObject>(schema: Schema, given: unknown): z.output<Schema> {
  const { value, errors } = parseStrictly(schema, given);
  if (errors) throw invalidFields(errors);
  return value as z.output<Schema>;
}
