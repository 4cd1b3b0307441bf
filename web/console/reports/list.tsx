import type { VNode } from 'preact';
import { route } from '../../app/router.ts';
import { useGrowingList } from '../../profile/growing-list.ts';
import { useTitle } from '../../ui/parts.tsx';
import { PagedRows, PageHeader, Tabs } from '../common/layout.tsx';
import { client } from '../common/session.ts';
import { reportRows } from './rows.tsx';

const HREFS = { open: '#/reports', closed: '#/reports?closed' };

export function ReportListScreen(): VNode {
  const status = route.value.query.has('closed') ? 'closed' : 'open';
  const tabs: [string, string][] = [
    [HREFS.open, 'Open'],
    [HREFS.closed, 'Closed'],
  ];
  useTitle('Reports');
  return (
    <>
      <PageHeader title="Reports" about="Chat messages that players have reported. The newest is first.">
        <Tabs label="Status" tabs={tabs} current={HREFS[status]} />
      </PageHeader>
      <Reports key={status} status={status} />
    </>
  );
}

function Reports({ status }: { status: keyof typeof HREFS }): VNode {
  const list = useGrowingList((cursor) =>
    client.get('/v1/service/reports', { params: { query: { status, cursor, limit: 25 } } }),
  );
  return (
    <section class="panel" aria-label="Reports">
      <PagedRows list={list} empty={`No report is ${status}.`}>
        {reportRows(list.items)}
      </PagedRows>
    </section>
  );
}
