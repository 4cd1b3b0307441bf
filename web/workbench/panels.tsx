import type { VNode } from 'preact';
import { Panel } from '../ui/parts.tsx';

export function Failure({ title, stack }: { title: string; stack: string }): VNode {
  return (
    <div class="panel failure" role="alert">
      <b class="error">{title}</b>
      {stack && <pre>{stack}</pre>}
    </div>
  );
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}

export function JsonPanel({ title, value }: { title: string; value: unknown }): VNode {
  return (
    <Panel title={title}>
      <pre>{formatJson(value, '')}</pre>
    </Panel>
  );
}

/** Indented JSON, in which each short object or array stays on one line. */
function formatJson(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (line.length <= 60 || typeof value !== 'object' || !value) return line;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(
    ([key, part]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${formatJson(part, inner)}`,
  );
  return `${isList ? '[' : '{'}\n${parts.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
