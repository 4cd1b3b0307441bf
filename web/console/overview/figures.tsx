import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { formatList } from '../../app/format.ts';
import { useLoad } from '../../app/loaders.ts';
import { route } from '../../app/router.ts';
import { Tabs, WhenLoaded } from '../common/layout.tsx';
import { client, gameName, session } from '../common/session.ts';
import { daysOf } from './days.ts';
import { GamePlots } from './game-plots.tsx';

const PERIODS = [7, 30, 90];

export function DailyFigures(): VNode {
  const days = PERIODS.find((period) => String(period) === route.value.query.get('days')) ?? 30;
  // The longest period is read once, so that choosing another moves nothing on the page while it loads.
  const figures = useLoad('figures', () =>
    client.get('/v1/service/figures', { params: { query: { days: Math.max(...PERIODS) } } }),
  );
  const hrefOf = (period: number): string => `#/?days=${period}`;
  return (
    <>
      <header class="row section-header">
        <div class="wide">
          <h2>Play by day</h2>
          <small>Days are in UTC, and today is not over.</small>
        </div>
        <Tabs
          label="Period"
          tabs={PERIODS.map((period) => [hrefOf(period), `${period} days`])}
          current={hrefOf(days)}
        />
      </header>
      <WhenLoaded from={figures}>{(data) => <Games figures={data} period={days} />}</WhenLoaded>
    </>
  );
}

function Games({ figures, period }: { figures: Schemas['DailyFigures']; period: number }): VNode {
  const ids = new Set([...(session.value?.games.map(({ id }) => id) ?? []), ...figures.items.map(({ game }) => game)]);
  const games = [...ids].map((id) => ({ id, days: daysOf(figures, id).slice(-period) }));
  const played = games.filter(({ days }) => days.some(({ matches, turns }) => matches + turns > 0));
  const idle = games.filter((game) => !played.includes(game)).map(({ id }) => gameName(id));
  return (
    <>
      {played.map(({ id, days }) => (
        <GamePlots key={id} name={gameName(id)} days={days} />
      ))}
      {idle.length > 0 && (
        <p class="no-plot muted">
          Not played in these {period} days: {formatList(idle)}.
        </p>
      )}
    </>
  );
}
