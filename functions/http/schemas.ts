import { z } from 'zod';
import { showsSomething } from '../platform/text.ts';

export const timeSchema = z.iso.datetime();

/** A whole number in a path or a query. Anything else is passed on, for the schema to refuse. */
export function wholeNumber<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess(
    (text) => (typeof text === 'string' && /^-?\d{1,16}(\.\d+)?$/.test(text) ? Number(text) : text),
    schema,
  );
}

/** A boolean in a query. Case-insensitive, since Python and C# write `True`. */
export const flag = z.preprocess(
  (text) => (typeof text === 'string' && /^(true|false)$/i.test(text) ? /^t/i.test(text) : text),
  z.boolean('Expected true or false'),
);

/** Any Unicode text with a visible character. Its length is measured in code points. */
export function text(longest: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => showsSomething(value) && [...value].length <= longest,
      `Expected 1 to ${longest} characters, not all blank or invisible`,
    )
    .meta({ minLength: 1, maxLength: longest });
}

/** An untouched form field sends blank text. */
export function blankAsNull(value: unknown): unknown {
  return typeof value === 'string' && value.trim() === '' ? null : value;
}

/** Text that may be left out. A blank one counts as null. */
export function optionalText(longest: number): z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>>> {
  return z.preprocess(blankAsNull, text(longest).nullable()).optional();
}

export const idParams = z.strictObject({ id: z.string() });

export const turnParams = idParams.extend({ n: wholeNumber(z.int().min(0).max(1_000_000_000)).describe('The turn') });

export const inviteCodeSchema = z
  .string()
  .trim()
  .max(100)
  .optional()
  .describe('Needed for a private match in which you have no seat');

export const emailCodeSchema = z.string().min(1).max(100).describe('From a mailed link. It works until it expires');

export const inviteQuery = z.strictObject({ inviteCode: inviteCodeSchema });

export const pageQuery = z.strictObject({
  limit: wholeNumber(z.int().min(1).max(200).default(50)),
  cursor: z.string().max(400).optional().describe('The nextCursor of the page before'),
});

export function pageSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(item),
    nextCursor: z.string().nullable().describe('Null on the last page. An earlier page may be short, or empty'),
  });
}

export const playerSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Player' });
