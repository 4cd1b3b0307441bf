import type { Schemas } from 'turnseal/client';

type Point = Schemas['RatingPoint'];

/** `x` and `y` are percentages of the plot, from its top left corner. */
interface PlotLayout {
  dots: (Point & { x: number; y: number })[];
  gridLines: { rating: number; y: number }[];
}

/** The least is 10, so that a change of a point or two does not look like a collapse. */
const STEPS = [10, 20, 50, 100, 200, 500];
const MAX_STEPS = 4;

/** Places one point or more: across by time, and up by rating between round numbers. */
export function layOutPlot(points: Point[]): PlotLayout {
  const ticks = ticksAround(points.map(({ rating }) => rating));
  const times = points.map(({ at }) => Date.parse(at));
  const yOf = (rating: number): number => 100 - percentWithin(ticks, rating);
  return {
    dots: points.map((point) => ({ ...point, x: percentWithin(times, Date.parse(point.at)), y: yOf(point.rating) })),
    gridLines: ticks.map((rating) => ({ rating, y: yOf(rating) })),
  };
}

/** Round numbers, from below the lowest rating to above the highest, so that a flat line is never on an edge. */
function ticksAround(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const stepsOf = (size: number): number => Math.ceil(high / size) - Math.floor(low / size);
  const step = STEPS.find((size) => stepsOf(size) <= MAX_STEPS) ?? 1000;
  return Array.from({ length: stepsOf(step) + 1 }, (_, index) => (Math.floor(low / step) + index) * step);
}

/** The middle, if all the values are equal. */
function percentWithin(values: number[], value: number): number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? 50 : (100 * (value - least)) / (most - least);
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Names the two ends of the time axis, precisely enough to tell them apart. One label if they are the same. */
export function timeLabels(from: string, to: string): string[] {
  const span = Date.parse(to) - Date.parse(from);
  const timeStyle = span === 0 || span >= 2 * DAY_MS ? undefined : span < MINUTE_MS ? 'medium' : 'short';
  const [start, end] = [new Date(from), new Date(to)];
  const label = (time: Date, dateStyle?: 'medium'): string => time.toLocaleString(undefined, { dateStyle, timeStyle });
  if (label(start, 'medium') === label(end, 'medium')) return [label(start, 'medium')];
  return [label(start, 'medium'), label(end, start.toDateString() === end.toDateString() ? undefined : 'medium')];
}
