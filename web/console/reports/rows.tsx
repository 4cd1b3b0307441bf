import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { reportHref } from '../common/links.ts';
import { Excerpt, Name, PlayerAvatar } from '../common/text.tsx';
import { Time } from '../common/time.tsx';

type Report = Schemas['ChatReport'];

/** One row for each message, however many players reported it. */
export function reportRows(reports: Report[]): VNode[] {
  const ids = new Set(reports.map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [first, ...others] = reports.filter((report) => report.id === id);
    return first ? [<ReportRow key={id} report={first} others={others} />] : [];
  });
}

function ReportRow({ report, others }: { report: Report; others: Report[] }): VNode {
  const { id, text, removedAt, author, reporter, reportedAt } = report;
  return (
    <li>
      <PlayerAvatar of={author} />
      <div class="lines">
        <a href={reportHref(id)}>
          {text === null ? <i>{removedAt ? 'A removed message' : 'An erased message'}</i> : <Excerpt text={text} />}
        </a>
        <small>
          By <Name of={author} />, reported by <Name of={reporter} />
          {others.length > 0 && ` and ${pluralize(others.length, 'other')}`} · <Time at={reportedAt} />
        </small>
      </div>
      {[report, ...others].every(({ closedAt }) => closedAt) && <span class="tag">Closed</span>}
    </li>
  );
}
