import type { VNode } from 'preact';
import { humanize } from '../../app/format.ts';
import { Name } from './seats.ts';

// Lays out JSON in which `withNames` has named the seats.

/** Any JSON on one line: `{type: 'bid', amount: 3}` is "Bid: amount 3". */
export function describeValue(value: unknown): string {
  const phrase = toText(value) || 'pass';
  const startsWithName =
    value instanceof Name || (isRecord(value) && !('type' in value) && isBareName(fieldsOf(value)[0]));
  return startsWithName ? phrase : phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

function toText(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(toText).join(', ')})`;
  if (!isRecord(value)) return plainText(value);
  const fields = fieldsOf(value).map(([key, field]) =>
    isBareName([key, field]) ? toText(field) : `${humanize(key).toLowerCase()} ${toText(field)}`,
  );
  return ['type' in value && humanize(toText(value.type)), fields.join(', ')].filter(Boolean).join(': ');
}

function fieldsOf(record: object): [string, unknown][] {
  return Object.entries(record).filter(([key]) => key !== 'type');
}

/** "Ada" says more than "seat Ada". */
function isBareName(field: [string, unknown] | undefined): boolean {
  return field?.[0] === 'seat' && field[1] instanceof Name;
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object' || value === null || value instanceof Name;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return !isPlain(value) && !Array.isArray(value);
}

function plainText(value: unknown): string {
  if (value instanceof Name) return value.text;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? 'none');
}

/** An array under a key that matches is labelled with the players' names, if it has one item for each seat. */
const BY_SEAT = /(points|scores?|totals|wins|players|bySeat)$/i;

/** A wider table would not fit a phone. */
const MAX_COLUMNS = 4;

interface Props {
  value: unknown;
  /** The key of `value` in its parent object. */
  field?: string;
  /** The players' names, indexed by seat. */
  names: string[];
}

/** Any JSON, laid out for reading. */
export function Data({ value, field = '', names }: Props): VNode {
  if (!Array.isArray(value) && !isRecord(value)) return <span class="datum">{plainText(value)}</span>;
  if (Object.keys(value).length === 0) return <span class="muted">empty</span>;
  const isList = Array.isArray(value);
  const isBySeat = isList && BY_SEAT.test(field) && value.length === names.length;
  if (isList && value.every(isRecord)) {
    const rows = value.map((row, seat) => (isBySeat ? { seat: new Name(names[seat] ?? ''), ...row } : row));
    const columns = [...new Set(rows.flatMap(Object.keys))];
    const isFlat = rows.every((row) => Object.values(row).every(isPlain));
    if (isFlat && columns.length > 0 && columns.length <= MAX_COLUMNS) return <Rows rows={rows} columns={columns} />;
  }
  if (isList && !isBySeat) {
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
          <dt class={key === 'players' ? 'implied' : undefined}>{isList ? names[index] : humanize(key)}</dt>
          <dd>
            <Data value={part} field={key} names={names} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Rows({ rows, columns }: { rows: Record<string, unknown>[]; columns: string[] }): VNode {
  return (
    <table class="data-rows">
      <thead>
        <tr>
          {columns.map((key) => (
            <th key={key}>{isBareName([key, rows[0]?.[key]]) ? 'Player' : humanize(key)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((key) => (
              <td key={key} data-faint={row[key] === undefined || row[key] === false}>
                {row[key] === undefined ? '–' : plainText(row[key])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
