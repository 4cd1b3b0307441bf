import type { VNode } from 'preact';
import './art.css';

/** For each roll, the cells of a 3 × 3 grid that have a spot, numbered in reading order. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ roll, sides = 6 }: { roll: number; sides?: number }): VNode {
  const spots = sides === 6 ? SPOTS[roll - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={`${roll} on a d${sides}`}>
      {spots ? <rect x="2" y="2" width="36" height="36" rx="8" /> : <path d="M20 1l17 9.5v19L20 39 3 29.5v-19z" />}
      {spots?.map((spot) => (
        <circle key={spot} cx={11 + 9 * (spot % 3)} cy={11 + 9 * Math.floor(spot / 3)} r="3.4" />
      ))}
      {!spots && (
        <text x="20" y="27">
          {roll}
        </text>
      )}
    </svg>
  );
}
