import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Plot } from '../../ui/plot.tsx';
import { axisTop, type Day, formatDay } from './days.ts';

const MEASURES = [
  { key: 'matches', label: 'Matches' },
  { key: 'players', label: 'Players' },
  { key: 'turns', label: 'Turns' },
  { key: 'missedTurns', label: 'Missed turns' },
] as const;

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Pointing at a day in one plot shows that day's value in all four. The table has the same values. */
export function GamePlots({ name, days }: { name: string; days: Day[] }): VNode {
  const [pointed, setPointed] = useState<Day>();
  return (
    <section class="panel" aria-label={name}>
      <h3 class="game-name">{name}</h3>
      <div class="plots">
        {MEASURES.map((measure) => (
          <DayPlot key={measure.key} measure={measure} days={days} pointed={pointed} onPoint={setPointed} />
        ))}
      </div>
      <details>
        <summary>As a table</summary>
        <DayTable days={days} />
      </details>
    </section>
  );
}

interface PlotProps {
  measure: (typeof MEASURES)[number];
  days: Day[];
  pointed: Day | undefined;
  onPoint(day: Day | undefined): void;
}

function DayPlot({ measure: { key, label }, days, pointed, onPoint }: PlotProps): VNode {
  const values = days.map((day) => day[key]);
  const highest = Math.max(...values);
  // One person plays on many days, so a sum of the players would mean nothing.
  const overall = key === 'players' ? [highest, 'on the best day'] : [values.reduce((sum, one) => sum + one), 'in all'];
  const [value = 0, when] = pointed ? [pointed[key], `on ${formatDay(pointed.day)}`] : overall;
  const [top, last] = [axisTop(highest), days.length - 1];
  const yOf = (count: number): number => 100 - (100 * count) / top;
  const ends = days.filter((_, index) => index === 0 || index === last).map(({ day }) => formatDay(day));
  return (
    <figure data-measure={key}>
      <figcaption>
        <span class="strong">{label}</span>{' '}
        <p>
          <b class="headline">{value.toLocaleString('en')}</b> <small>{when}</small>
        </p>
      </figcaption>
      <div class="plot-area">
        <Plot
          description={`A plot of ${label.toLowerCase()} by day, from ${ends.join(' to ')}. The highest is ${highest}.`}
          dots={days.map((day, index) => ({
            x: (100 * index) / last,
            y: yOf(day[key]),
            radius: (pointed ? day.day === pointed.day : index === last) ? 4 : undefined,
          }))}
          gridLines={[0, top / 2, top].map((count) => ({ label: compact.format(count), y: yOf(count) }))}
          labels={ends}
          onPoint={(x) => onPoint(x === undefined ? x : days[Math.max(0, Math.round((x * last) / 100))])}
        />
      </div>
    </figure>
  );
}

function DayTable({ days }: { days: Day[] }): VNode {
  return (
    <table class="rating-table day-table">
      <thead>
        <tr>
          <th>Day</th>
          {MEASURES.map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.toReversed().map((day) => (
          <tr key={day.day}>
            <td>{formatDay(day.day)}</td>
            {MEASURES.map(({ key }) => (
              <td key={key}>{day[key].toLocaleString('en')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
