import type { VNode } from 'preact';
import type { Color } from './plan.ts';

/** Each colour has a shape of its own, centred on 0,0 in a cell 10 wide. */
const OUTLINES: Record<Color, string> = {
  magenta: 'M0-4.7L4.7 3.7H-4.7z',
  yellow: 'M-4.1 0a4.1 4.1 0 108.2 0 4.1 4.1 0 10-8.2 0z',
  cyan: 'M-3.7-3.7h7.4v7.4h-7.4z',
};

const SHAPE_NAMES: Record<Color, string> = { magenta: 'triangle', yellow: 'circle', cyan: 'square' };

export function Shape({ color, scale = 1 }: { color: Color; scale?: number }): VNode {
  return <path class={`shape ${color}`} d={OUTLINES[color]} transform={`scale(${scale})`} />;
}

export function Swatch({ color }: { color: Color }): VNode {
  return (
    <svg class="swatch" viewBox="-5 -5 10 10" role="img" aria-label={`${color} ${SHAPE_NAMES[color]}`}>
      <Shape color={color} />
    </svg>
  );
}
