import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { useLoad } from '../../app/loaders.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Panel, useTitle } from '../../ui/parts.tsx';
import { askWhy } from '../actions/ask-why.tsx';
import { Facts, PageHeader, Warning, WhenLoaded } from '../common/layout.tsx';
import { matchHref, traceHref } from '../common/links.ts';
import { AnonymityWarning, MatchLink } from '../common/match-parts.tsx';
import { inspectMatch } from '../common/records.ts';
import { client } from '../common/session.ts';
import { PlayerLink, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';
import { Timeline } from './timeline.tsx';
import { TraceForm } from './trace-form.tsx';
import './trace.css';

type Trace = Schemas['MoveTrace'];

interface Place {
  id: string;
  turn: number;
  seat: number;
}

function readTrace(path: Place, query?: { reveal: true; why: string }): Promise<Trace> {
  return client.get('/v1/service/matches/{id}/turns/{turn}/seats/{seat}', { params: { path, query } });
}

/** A revealed secret is not in the address, so neither a reload nor a shared link shows it unasked. */
export function TraceScreen(place: Place): VNode {
  const { id, turn, seat } = place;
  const match = useLoad(id, () => inspectMatch(id)).data;
  const trace = useLoad('trace', () => readTrace(place));
  const [revealed, setRevealed] = useState<Trace>();
  useTitle(`Turn ${turn}, seat ${seat}`);
  const about = (
    <span>
      Turn {turn}, seat {seat} of {match ? <MatchLink to={match} /> : <a href={matchHref(id)}>a match</a>}
    </span>
  );
  return (
    <>
      <PageHeader title="What happened to a move?" about={about}>
        {turn > 1 && (
          <a class="button" href={traceHref(id, turn - 1, seat)}>
            <Icon name="left" /> Turn {turn - 1}
          </a>
        )}
        {match && turn < match.turn && (
          <a class="button" href={traceHref(id, turn + 1, seat)}>
            Turn {turn + 1} <Icon name="right" />
          </a>
        )}
      </PageHeader>
      <AnonymityWarning match={match} />
      <div class="split">
        <div class="stack">
          <WhenLoaded from={trace}>
            {(data) => <Findings trace={revealed ?? data} onReveal={() => askToReveal(place, setRevealed)} />}
          </WhenLoaded>
        </div>
        {match && match.turn > 0 && (
          <Panel title="Another move">
            <TraceForm match={match} turn={turn} seat={seat} />
          </Panel>
        )}
      </div>
    </>
  );
}

function Findings({ trace, onReveal }: { trace: Trace; onReveal(): void }): VNode {
  const { summary, outcome, holders, deadline, move, mayLackEdits } = trace;
  const facts = {
    Player:
      holders.length > 0 &&
      holders.map((holder, index) => (
        <span key={holder.id}>
          {index > 0 && ', then '}
          <PlayerLink to={holder} />
        </span>
      )),
    Deadline: deadline && <Time at={deadline} withSeconds />,
    Played: move !== null && (
      <code>
        <Written text={JSON.stringify(move)} />
      </code>
    ),
  };
  return (
    <>
      <section class="panel" aria-label="Summary">
        <p class="summary">{summary}</p>
        <Facts facts={facts} />
        {outcome === 'secret' && <Button onPress={onReveal}>Reveal</Button>}
      </section>
      <Panel title="Timeline">
        {mayLackEdits && <Warning>There were so many edits that the earliest may not be listed.</Warning>}
        <Timeline trace={trace} />
        <small>A move itself is shown only after the match. Refusals and notices are kept for 30 days.</small>
      </Panel>
    </>
  );
}

function askToReveal(place: Place, onDone: (trace: Trace) => void): void {
  askWhy({
    title: 'Reveal this secret turn?',
    consequence: (
      <Warning isGrave>
        You will see whether this seat had a move, which can give away its role in a match that has not finished. Do not
        pass it on to another player, or look if you play in it. The move itself stays hidden.
      </Warning>
    ),
    action: 'Reveal',
    perform: (why) => readTrace(place, { reveal: true, why }),
    onDone,
  });
}
