export const MIN_SERVICE_KEY_LENGTH = 32;

/** Several keys are valid at once while one replaces another. */
export function serviceKeysIn(text: string): string[] {
  return text.split(/[\s,]+/).filter((key) => key !== '');
}

/** A key must be valid in an Authorization header without escaping. */
export function isUsableServiceKey(key: string): boolean {
  return key.length >= MIN_SERVICE_KEY_LENGTH && /^[!-~]+$/.test(key);
}
