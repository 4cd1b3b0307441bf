import { z } from 'zod';

/** Intl also takes a word such as `german` for a language, which no real tag starts with. */
const TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,7}$/i;

/** `de-DE` for `de_DE` or ` DE-de`. Undefined if the text is no BCP 47 tag. */
export function canonicalLocale(typed: string): string | undefined {
  const tag = typed.trim().replaceAll('_', '-');
  try {
    return TAG.test(tag) ? Intl.getCanonicalLocales(tag)[0] : undefined;
  } catch {
    return undefined;
  }
}

export const EXPECTED_LOCALE = 'Expected a language tag, such as de or pt-BR';

export const localeSchema = z
  .string()
  .overwrite((typed) => canonicalLocale(typed) ?? typed)
  .refine((tag) => canonicalLocale(tag) !== undefined, EXPECTED_LOCALE)
  .describe('A BCP 47 language tag, such as de or pt-BR');
