import type { VNode } from 'preact';
import { humanize } from '../../app/format.ts';

/** Any JSON on one line: `{type: 'bid', amount: 3}` is "Bid: amount 3". */
export function describeValue(value: unknown, name?: (seat: number) => string): string {
  const phrase = toText(value, name) || 'pass';
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

function toText(value: unknown, name?: (seat: number) => string): string {
  if (Array.isArray(value)) return `(${value.map((item) => toText(item, name)).join(', ')})`;
  if (typeof value !== 'object' || value === null) return primitiveText(value);
  const fields = Object.entries(value)
    .filter(([key]) => key !== 'type')
    .map(([key, field]) =>
      key === 'seat' && name && typeof field === 'number'
        ? name(field)
        : `${humanize(key).toLowerCase()} ${toText(field, name)}`,
    );
  return ['type' in value && humanize(toText(value.type)), fields.join(', ')].filter(Boolean).join(': ');
}

function primitiveText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? 'none');
}

/** An array under a key that matches is labelled with the players' names, if it has one item for each seat. */
const BY_SEAT = /(points|scores?|totals|wins|players|bySeat)$/i;

interface Props {
  value: unknown;
  /** The key of `value` in its parent object. */
  field?: string;
  /** The players' names, indexed by seat. */
  names?: string[];
}

/** Any JSON, laid out for reading. */
export function Data({ value, field = '', names = [] }: Props): VNode {
  if (field === 'seat' && typeof value === 'number') return <span class="datum">{names[value] ?? value}</span>;
  if (typeof value !== 'object' || value === null) return <span class="datum">{primitiveText(value)}</span>;
  if (Object.keys(value).length === 0) return <span class="muted">empty</span>;
  const isList = Array.isArray(value);
  if (isList && !(BY_SEAT.test(field) && value.length === names.length)) {
    return (
      <ol class="data-list">
        {value.map((item, index) => (
          <li key={index}>
            <Data value={item} names={names} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl class="data-fields">
      {Object.entries(value).map(([key, part], index) => (
        <div key={key}>
          <dt>{isList ? names[index] : humanize(key)}</dt>
          <dd>
            <Data value={part} field={key} names={names} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
