import { brief, firstDifference } from '../engine/json.ts';

/** A breach of the Game contract. `checkGame` adds where it happened. */
export class Fault extends Error {}

export function assertSame(left: unknown, right: unknown, fault: string): void {
  const difference = firstDifference(left, right);
  if (!difference) return;
  const where = difference.path ? `at ${difference.path}, ` : '';
  throw new Fault(`${fault} (${where}${brief(difference.left)} against ${brief(difference.right)})`);
}

export function assertPlainJson(value: unknown, what: string): void {
  const flaw = firstFlaw(value, []);
  if (flaw) throw new Fault(`${what} does not survive a JSON round trip: ${flaw.path.join('.') || 'it'} is ${flaw.is}`);
}

function firstFlaw(value: unknown, parents: unknown[]): { path: string[]; is: string } | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : { path: [], is: String(value) };
  if (typeof value !== 'object') return { path: [], is: value === undefined ? 'undefined' : `a ${typeof value}` };
  if (parents.includes(value)) return { path: [], is: 'a circular reference' };
  const prototype: unknown = Object.getPrototypeOf(value);
  const isList = Array.isArray(value);
  // A test runner may use a separate realm, so the prototype cannot be compared with `Object.prototype`.
  if (!isList && prototype && Object.getPrototypeOf(prototype)) return { path: [], is: `a ${value.constructor.name}` };
  const entries = isList ? [...value.entries()] : Object.entries(value).filter(([, item]) => item !== undefined);
  const lineage = [...parents, value];
  for (const [key, item] of entries) {
    const flaw = firstFlaw(item, lineage);
    if (flaw) return { ...flaw, path: [String(key), ...flaw.path] };
  }
  return undefined;
}
