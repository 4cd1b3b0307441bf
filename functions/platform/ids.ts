import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits in 22 URL-safe characters. It never starts with a hyphen, which a shell would take for a flag. */
export function newId(): string {
  return randomBytes(16).toString('base64url').replace(/^-/, 'A');
}

export const ID_PATTERN = /^[\w-]{22}$/;

export function hashOf(text: string): string {
  return hash('sha256', text, 'base64url');
}

/** A deterministic id, so that a retry of the same work gets the same id. */
export function idFrom(...parts: (string | number)[]): string {
  return hashOf(parts.join('\n')).slice(0, 22).replace(/^-/, 'A');
}

export function isSameSecret(given: string, known: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(known)));
}

/** A number as text that sorts in the number's order. */
export function sortable(value: number): string {
  return String(value).padStart(14, '0');
}

/** A replacer for `JSON.stringify`, so that the order of an object's keys does not change its hash. */
export function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
