export interface Difference {
  /** Dotted, from the top of the values; empty if they differ at the top. */
  path: string;
  left: unknown;
  right: unknown;
}

/** Where two JSON values first differ. The order of keys does not count, nor does a key whose value is undefined. */
export function firstDifference(left: unknown, right: unknown): Difference | undefined {
  if (left === right) return undefined;
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) {
    return { path: '', left, right };
  }
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const inner = firstDifference(own(left, key), own(right, key));
    if (inner) return { ...inner, path: inner.path ? `${key}.${inner.path}` : key };
  }
  return undefined;
}

/** The value after a JSON round trip, as storage would return it. */
export function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value) ?? 'null');
}

export function deepFreeze<Value>(value: Value): Value {
  if (!isContainer(value) || Object.isFrozen(value)) return value;
  Object.freeze(value);
  if (Array.isArray(value)) for (const member of value) deepFreeze(member);
  else for (const key in value) deepFreeze(value[key]);
  return value;
}

/** A value as JSON, truncated for use in a message. */
export function brief(value: unknown): string {
  try {
    const text = JSON.stringify(value) ?? 'nothing';
    return text.length > 160 ? `${text.slice(0, 160)}…` : text;
  } catch {
    return 'a value too deep to show';
  }
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function own(container: object, key: string): unknown {
  return Object.hasOwn(container, key) ? Reflect.get(container, key) : undefined;
}
