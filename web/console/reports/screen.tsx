import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { useLoad } from '../../app/loaders.ts';
import { Button } from '../../ui/button.tsx';
import { Panel, useTitle } from '../../ui/parts.tsx';
import { impose, resetName } from '../actions/players.tsx';
import { closeReport } from '../actions/reports.tsx';
import { AuditEntries } from '../audit/entries.tsx';
import { PageHeader, WhenLoaded } from '../common/layout.tsx';
import { matchHref } from '../common/links.ts';
import { AnonymityWarning, MatchLink } from '../common/match-parts.tsx';
import { inspectMatch, useRecord, withId } from '../common/records.ts';
import { client } from '../common/session.ts';
import { type Person, PlayerAvatar, PlayerLink, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';
import { Conversation } from './conversation.tsx';

export function ReportScreen({ id }: { id: string }): VNode {
  const report = useRecord(id, () => client.get('/v1/service/reports/{id}', withId(id)));
  useTitle('Report');
  return <WhenLoaded from={report}>{(data) => <Report report={data} />}</WhenLoaded>;
}

function Report({ report }: { report: Schemas['ReportCase'] }): VNode {
  const { id, matchId, author, reports } = report;
  const match = useLoad(matchId, () => inspectMatch(matchId)).data;
  const isOpen = reports.some(({ closedAt }) => !closedAt);
  const about = (
    <>
      <span class={isOpen ? 'tag gold' : 'tag'}>{isOpen ? 'Open' : 'Closed'}</span>
      <span>A message in {match ? <MatchLink to={match} /> : <a href={matchHref(matchId)}>a match</a>}</span>
    </>
  );
  return (
    <>
      <PageHeader title="Report" about={about}>
        {isOpen && (
          <Button class="primary" onPress={() => closeReport(id)}>
            Close the report
          </Button>
        )}
      </PageHeader>
      <AnonymityWarning match={match} />
      <div class="split">
        <Conversation report={report} />
        <div class="stack">
          <Reporters reports={reports} />
          <Author author={author} />
        </div>
      </div>
    </>
  );
}

function Reporters({ reports }: { reports: Schemas['ChatReport'][] }): VNode {
  return (
    <Panel title="Reported by">
      <ul class="rows">
        {reports.map(({ reporter, reason, reportedAt, closedAt }) => (
          <li key={reporter.id}>
            <PlayerAvatar of={reporter} />
            <div class="lines">
              <PlayerLink to={reporter} />
              {reason !== null && <Written text={reason} />}
              <small>
                <Time at={reportedAt} />
                {closedAt && (
                  <>
                    {' '}
                    · closed <Time at={closedAt} />
                  </>
                )}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Author({ author }: { author: Person }): VNode {
  const exists = author.name !== null;
  return (
    <Panel title="Author">
      <p class="spread">
        <PlayerAvatar of={author} />
        <span class="grow">
          <PlayerLink to={author} />
        </span>
      </p>
      <div class="row actions">
        {exists && <Button onPress={() => impose('mute', author)}>Mute</Button>}
        <Button onPress={() => impose('ban', author)}>Ban</Button>
        {exists && <Button onPress={() => resetName(author)}>Reset the name</Button>}
      </div>
      <h3>Their audit log</h3>
      <AuditEntries playerId={author.id} limit={5} />
    </Panel>
  );
}
