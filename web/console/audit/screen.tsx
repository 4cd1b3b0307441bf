import type { VNode } from 'preact';
import { redirect, route } from '../../app/router.ts';
import { Checkbox } from '../../ui/form.tsx';
import { useTitle } from '../../ui/parts.tsx';
import { PageHeader } from '../common/layout.tsx';
import { AuditEntries } from './entries.tsx';

export function AuditScreen(): VNode {
  const lookups = route.value.query.has('lookups');
  useTitle('Audit log');
  return (
    <>
      <PageHeader title="Audit log" about="Who did what, when and why. The newest is first.">
        <Checkbox
          label="Show lookups too"
          hint="Who looked at a player, a report or a move"
          checked={lookups}
          onChange={() => redirect(lookups ? '#/audit' : '#/audit?lookups')}
        />
      </PageHeader>
      <section class="panel" aria-label="Entries">
        <AuditEntries lookups={lookups} limit={25} />
      </section>
    </>
  );
}
