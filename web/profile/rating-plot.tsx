import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { formatDate, formatDateTime } from '../app/format.ts';
import { Plot } from '../ui/plot.tsx';
import { layOutPlot, timeLabels } from './plot-layout.ts';

type Point = Schemas['RatingPoint'];

/** `points` are oldest first. A rating that an earlier release stored has none. */
export function RatingPlot({ points }: { points: Point[] }): VNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="no-plot muted">The plot starts with the next rated match.</p>;
  const { dots, gridLines } = layOutPlot(points);
  return (
    <Plot
      description={describePlot(points, first, last)}
      dots={dots.map(({ at, rating, x, y }, index) => ({
        x,
        y,
        radius: index === dots.length - 1 ? 4.5 : 2.5,
        title: `${rating}, ${formatDateTime(at)}`,
      }))}
      gridLines={gridLines.map(({ rating, y }) => ({ label: String(rating), y }))}
      labels={timeLabels(first.at, last.at)}
    />
  );
}

function describePlot(points: Point[], first: Point, last: Point): string {
  const describe = ({ at, rating }: Point): string => `${rating} on ${formatDate(at)}`;
  if (points.length === 1) return `A plot of one rating: ${describe(first)}.`;
  const ratings = points.map(({ rating }) => rating);
  const range = `The lowest is ${Math.min(...ratings)}, and the highest ${Math.max(...ratings)}.`;
  return `A plot of ${points.length} ratings, from ${describe(first)} to ${describe(last)}. ${range}`;
}
