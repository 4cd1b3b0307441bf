const serialised = new WeakMap<object, string>();

/**
 * The JSON of one object with the fields of all `parts`. A part that several objects share is serialised only once.
 * No part may be empty, change later, or have a field of another's.
 */
export function jsonOfParts(parts: readonly object[]): string {
  // Unlike `join`, concatenation does not copy the text.
  return `{${parts.map(fieldsOf).reduce((all, more) => `${all},${more}`)}}`;
}

function fieldsOf(part: object): string {
  let fields = serialised.get(part);
  if (fields === undefined) {
    fields = JSON.stringify(part).slice(1, -1);
    serialised.set(part, fields);
  }
  return fields;
}
