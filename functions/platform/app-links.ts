import { z } from 'zod';

const appleAppId = z
  .string()
  .trim()
  .regex(
    /^[A-Z\d]{10}(\.[A-Za-z\d-]+)+$/,
    'Expected your team id of 10 capitals or digits, a dot and a bundle id, such as ABCDE12345.com.example.game',
  );

const packageName = z
  .string()
  .trim()
  .regex(/^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/, 'Expected an application id, such as com.example.game');

/** What keytool, Gradle, apksigner and OpenSSL print before a fingerprint. */
const LABEL = /^(?:Signer #\d+ certificate )?SHA-?\d+(?: fingerprint| digest)?\s*[:=\s]/i;

/** The bytes of a pasted fingerprint, in upper case. There are none unless all of it is hex. */
function bytesIn(pasted: string): string[] {
  const digits = pasted.replace(LABEL, '').replace(/[\s:]/g, '').toUpperCase();
  return /^([\dA-F]{2})+$/.test(digits) ? (digits.match(/../g) ?? []) : [];
}

const SHA1_BYTES = 20;

const fingerprint = z
  .string()
  .trim()
  // Other text stays as it is, so that the construct can still recognise a CDK token.
  .overwrite((pasted) => bytesIn(pasted).join(':') || pasted)
  .regex(/^[\dA-F]{2}(:[\dA-F]{2}){31}$/, {
    // The tools print both, one above the other.
    error: ({ input }) =>
      bytesIn(String(input)).length === SHA1_BYTES
        ? "Expected the certificate's SHA-256 fingerprint, but this is its SHA-1"
        : 'Expected a SHA-256 fingerprint of 64 hex digits, such as 14:6D:E9:…',
  });

function listOf<Item extends z.ZodType>(item: Item, what: string): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item, `Expected a list of ${what}`).min(1, `Expected a list of ${what}, not an empty one`).readonly();
}

/** The phone apps that open links to matches. Debug and release builds often differ in their id or their certificate. */
export const appLinksSchema = z
  .strictObject({
    apple: listOf(appleAppId, 'app ids').optional(),
    android: listOf(
      z.strictObject({ package: packageName, fingerprints: listOf(fingerprint, 'fingerprints') }),
      '{package, fingerprints}',
    ).optional(),
  })
  .refine(({ apple, android }) => apple || android, 'Expected `apple`, `android` or both');

export type AppLinks = z.infer<typeof appLinksSchema>;
