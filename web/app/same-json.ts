/** JSON with sorted keys, because the server may return a move's fields in another order. */
export function canonicalJson(json: unknown): string {
  return JSON.stringify(json, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return canonicalJson(one) === canonicalJson(other);
}
