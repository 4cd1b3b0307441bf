/** Compares two JSON values. The order of keys does not count, because the server may return them in another. */
export function isSameJson(one: unknown, other: unknown): boolean {
  return canonical(one) === canonical(other);
}

function canonical(json: unknown): string {
  return JSON.stringify(json, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));
}
