import type { VNode } from 'preact';
import './plot.css';

/** `x` and `y` are percentages of the plot, from its top left corner. */
interface Dot {
  x: number;
  y: number;
  /** Without one, the line passes through the place with no mark. */
  radius?: number;
  title?: string;
}

interface Props {
  /** What a screen reader says in place of the picture. */
  description: string;
  dots: Dot[];
  gridLines: { label: string; y: number }[];
  /** Spread out under the plot. */
  labels: string[];
  /** Called with the `x` of the pointer, and with undefined when it leaves. */
  onPoint?(x: number | undefined): void;
}

/** A line over a shaded area. It fills its parent, which must have a height. */
export function Plot({ description, dots, gridLines, labels, onPoint }: Props): VNode {
  const line = dots.map(({ x, y }) => `${x},${y}`).join(' ');
  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPoint?.((100 * (clientX - left)) / width);
  }
  return (
    <div class="plot" role="img" aria-label={description}>
      <svg aria-hidden="true" onPointerDown={point} onPointerMove={point} onPointerLeave={() => onPoint?.(undefined)}>
        {gridLines.map(({ label, y }) => (
          <g key={label}>
            <line x2="100%" y1={`${y}%`} y2={`${y}%`} />
            <text x="-10" y={`${y}%`}>
              {label}
            </text>
          </g>
        ))}
        {/* Only this part is stretched to fit, so that the labels and the dots keep their shapes. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${dots[0]?.x},100 ${line} ${dots.at(-1)?.x},100`} />
          <polyline points={line} />
        </svg>
        {dots.map(
          ({ x, y, radius, title }, index) =>
            radius && (
              <circle key={index} cx={`${x}%`} cy={`${y}%`} r={radius}>
                {title && <title>{title}</title>}
              </circle>
            ),
        )}
      </svg>
      <div class="spread">
        {labels.map((label) => (
          <span key={label} class="clip">
            {label}
          </span>
        ))}
      </div>
    </div>
  );
}
