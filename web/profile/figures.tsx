import type { VNode } from 'preact';

/** A row of labelled numbers. One that is still loading shows a dash, and takes the same room. */
export function Figures({ figures }: { figures: Record<string, number | undefined> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value?.toLocaleString('en') ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
