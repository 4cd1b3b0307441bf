import type { Schemas } from './types.ts';

type DataExport = Schemas['DataExport'];

/** Joins the lists of every page, including any that a newer server has added. The first page gives the other fields. */
export async function joinExport(pageAfter: (cursor?: string) => Promise<DataExport>): Promise<DataExport> {
  const whole = await pageAfter();
  const fields: Record<string, unknown> = whole;
  while (whole.nextCursor) {
    const page = await pageAfter(whole.nextCursor);
    if (page.profile.id !== whole.profile.id) throw new Error('The account changed during the export. Ask again.');
    for (const [name, entries] of Object.entries(page)) {
      if (Array.isArray(entries)) fields[name] = [fields[name] ?? [], entries].flat();
    }
    whole.nextCursor = page.nextCursor;
  }
  return whole;
}
