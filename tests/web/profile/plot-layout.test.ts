import { expect, test } from 'vitest';
import { layOutPlot, timeLabels } from '../../../web/profile/plot-layout.ts';

const DAY = 86_400_000;
const timeAt = (offset) => new Date(new Date(2027, 0, 4, 12).getTime() + offset).toISOString();
const plot = (...points) => layOutPlot(points.map(([offset, rating]) => ({ at: timeAt(offset), rating })));
const placesOf = ({ dots }) => dots.map(({ x, y }) => [x, y]);

test('one point is in the middle', () => {
  expect(placesOf(plot([0, 1000]))).toEqual([[50, 50]]);
});

test('equal ratings make a level line, away from the edges', () => {
  const layout = plot([0, 1000], [DAY, 1000]);
  expect(placesOf(layout).flat()).toEqual([0, 50, 100, 50]);
  expect(layout.gridLines.map(({ rating }) => rating)).toEqual([990, 1000, 1010]);
});

test.each([1000, 400 * DAY])('points %i ms apart fill the width, in proportion to time', (gap) => {
  expect(plot([0, 1000], [gap, 1010], [4 * gap, 990]).dots.map(({ x }) => x)).toEqual([0, 25, 100]);
});

test.each([
  [999, 1001],
  [940, 1130],
  [-40, 35],
  [300, 2900],
])('ratings from %i to %i lie within at most five round grid lines', (low, high) => {
  const { dots, gridLines } = plot([0, low], [DAY, high]);
  expect(gridLines.length).toBeLessThanOrEqual(5);
  expect(gridLines.filter(({ rating }) => rating % 10 !== 0)).toEqual([]);
  expect(dots[0].y).toBeLessThan(100);
  expect(dots[1].y).toBeLessThan(dots[0].y);
  expect(dots[1].y).toBeGreaterThan(0);
});

test.each([2000, 300_000, DAY, 3 * DAY, 900 * DAY])('ends that are %i ms apart get labels that differ', (span) => {
  const labels = timeLabels(timeAt(0), timeAt(span));
  expect(new Set(labels).size).toBe(2);
});

test('one moment gets one label', () => {
  expect(timeLabels(timeAt(0), timeAt(0))).toHaveLength(1);
  expect(timeLabels(timeAt(0), timeAt(5))).toHaveLength(1);
});
