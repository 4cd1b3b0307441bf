import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { formatDate, formatDateTime } from '../app/format.ts';
import { layOutPlot, timeLabels } from './plot-layout.ts';
import './rating-plot.css';

type Point = Schemas['RatingPoint'];

/** `points` are oldest first. A rating that an earlier release stored has none. */
export function RatingPlot({ points }: { points: Point[] }): VNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="no-plot muted">The plot starts with the next rated match.</p>;
  const { dots, gridLines } = layOutPlot(points);
  const line = dots.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <div class="plot" role="img" aria-label={describePlot(points, first, last)}>
      <svg aria-hidden="true">
        {gridLines.map(({ rating, y }) => (
          <g key={rating}>
            <line x2="100%" y1={`${y}%`} y2={`${y}%`} />
            <text x="-10" y={`${y}%`}>
              {rating}
            </text>
          </g>
        ))}
        {/* Only this part is stretched to fit, so that the labels and the dots keep their shapes. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${dots[0]?.x},100 ${line} ${dots.at(-1)?.x},100`} />
          <polyline points={line} />
        </svg>
        {dots.map(({ at, rating, x, y }, index) => (
          <circle key={index} cx={`${x}%`} cy={`${y}%`} r={index === dots.length - 1 ? 4.5 : 2.5}>
            <title>{`${rating}, ${formatDateTime(at)}`}</title>
          </circle>
        ))}
      </svg>
      <div class="spread">
        {timeLabels(first.at, last.at).map((label) => (
          <span key={label} class="clip">
            {label}
          </span>
        ))}
      </div>
    </div>
  );
}

function describePlot(points: Point[], first: Point, last: Point): string {
  const describe = ({ at, rating }: Point): string => `${rating} on ${formatDate(at)}`;
  if (points.length === 1) return `A plot of one rating: ${describe(first)}.`;
  const ratings = points.map(({ rating }) => rating);
  const range = `The lowest is ${Math.min(...ratings)}, and the highest ${Math.max(...ratings)}.`;
  return `A plot of ${points.length} ratings, from ${describe(first)} to ${describe(last)}. ${range}`;
}
