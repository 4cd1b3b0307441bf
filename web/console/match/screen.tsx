import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { Button } from '../../ui/button.tsx';
import { Panel, useTitle } from '../../ui/parts.tsx';
import { abort, extend, retry } from '../actions/matches.tsx';
import { AuditEntries } from '../audit/entries.tsx';
import { Facts, PageHeader, Warning, WhenLoaded } from '../common/layout.tsx';
import { AnonymityWarning, MatchStatus } from '../common/match-parts.tsx';
import { inspectMatch, REFRESH_SECONDS, useRecord } from '../common/records.ts';
import { gameName } from '../common/session.ts';
import { Id, PlayerLink, Written } from '../common/text.tsx';
import { ageOf, secondsSince, Time } from '../common/time.tsx';
import { Seats } from './seats.tsx';
import { TraceForm } from './trace-form.tsx';

type Match = Schemas['Inspection'];

/** As the overview counts it. */
const OVERDUE_AFTER_SECONDS = 10;

export function MatchScreen({ id }: { id: string }): VNode {
  const match = useRecord(id, () => inspectMatch(id), REFRESH_SECONDS);
  useTitle('Match');
  return <WhenLoaded from={match}>{(data) => <Inspection match={data} />}</WhenLoaded>;
}

function Inspection({ match }: { match: Match }): VNode {
  const { id, game, title, status, turn, dueAt, failures } = match;
  const isStalled = status === 'stalled';
  const isOverdue = !isStalled && dueAt !== null && secondsSince(dueAt) > OVERDUE_AFTER_SECONDS;
  const about = (
    <>
      <MatchStatus status={status} /> <Id of={id} />
    </>
  );
  return (
    <>
      <PageHeader title={title ? <Written text={title} /> : gameName(game)} about={about}>
        {(isStalled || (isOverdue && turn > 0)) && (
          <Button class="primary" onPress={() => retry(id)}>
            Retry
          </Button>
        )}
        {status === 'active' && <Button onPress={() => extend(id)}>Extend the turn</Button>}
        {status !== 'finished' && status !== 'cancelled' && <Button onPress={() => abort(id)}>Abort</Button>}
      </PageHeader>
      {isStalled && (
        <Warning isGrave>
          <b>
            The rules have thrown {pluralize(failures, 'time')} in turn {turn}.
          </b>{' '}
          Every move is kept. The server's log has the error. Mend the rules, and then retry.
        </Warning>
      )}
      {isOverdue && (
        <Warning>
          <b>It is overdue by {ageOf(dueAt)}.</b> The server may be down, or behind with its work.
        </Warning>
      )}
      <AnonymityWarning match={match} />
      <div class="split">
        <div class="stack">
          {turn > 0 && (
            <Panel title="What happened to a move?">
              <TraceForm match={match} turn={turn} seat={0} />
            </Panel>
          )}
          <Seats match={match} />
        </div>
        <div class="stack">
          <Standing match={match} />
          <Panel title="Audit log">
            <AuditEntries matchId={id} limit={10} />
          </Panel>
        </div>
      </div>
    </>
  );
}

function Standing({ match }: { match: Match }): VNode {
  const { game, rulesVersion, turn, deadline, dueAt, owed, gameMaster } = match;
  const facts = {
    Game: `${gameName(game)}, rules version ${rulesVersion}`,
    Turn: turn > 0 && turn,
    Deadline: deadline && <Time at={deadline} />,
    'Next due': dueAt && dueAt !== deadline && <Time at={dueAt} />,
    'In its outbox': owed.join(', '),
    'Game master':
      gameMaster && (gameMaster.id ? <PlayerLink to={{ ...gameMaster, id: gameMaster.id }} /> : 'Your backend'),
  };
  return (
    <Panel title="Where it stands">
      <Facts facts={facts} />
    </Panel>
  );
}
