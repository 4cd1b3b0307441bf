import { z } from 'zod';
import { type Page, type PageRequest, pageOf } from '../../../http/paging.ts';
import { pageQuery } from '../../../http/schemas.ts';
import type { Services } from '../../../platform/services.ts';
import * as moderation from '../../chat/moderation.ts';
import { idSchema, staffAction } from '../action.ts';
import type { AuditSubject } from '../audit.ts';

const onMessage = z.strictObject({ id: idSchema });

const change = {
  input: onMessage,
  audit: 'change',
  needsWhy: true,
  about: ({ id }: { id: string }, result?: AuditSubject): AuditSubject => result ?? { matchId: id.split('.')[0] },
  details: ({ id }: { id: string }): object => ({ messageId: id.split('.')[1] }),
} as const;

export function pageOfReports(
  services: Services,
  { status, ...page }: PageRequest & { status: 'open' | 'closed' },
): Promise<Page<moderation.Report>> {
  return pageOf(services, page, {
    name: `reports-${status}`,
    rows: (after) => moderation.reportRows(services, status, after),
    positionOf: ({ listKey }) => listKey,
    present: (row) => moderation.reportAt(services, status, row),
  });
}

export const listReports = staffAction({
  name: 'reports',
  input: pageQuery.extend({ status: z.enum(['open', 'closed']).default('open') }),
  run: pageOfReports,
});

export const showReport = staffAction({
  name: 'report',
  input: onMessage,
  audit: 'lookup',
  about: (_, found?: moderation.ReportCase) => ({ matchId: found?.matchId, playerId: found?.author.id }),
  details: change.details,
  run: (staff, { id }) => moderation.openReportCase(staff, id),
});

export const closeReport = staffAction({
  ...change,
  name: 'close-report',
  run: (staff, { id }) => moderation.closeReports(staff, id),
});

export const removeMessage = staffAction({
  ...change,
  name: 'remove-message',
  run: (staff, { id }) => moderation.removeMessage(staff, id),
});
