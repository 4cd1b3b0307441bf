import { z } from 'zod';
import { type Page, type PageRequest, pageOf } from '../../http/paging.ts';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { ID_PATTERN, newId, sortable } from '../../platform/ids.ts';
import { mergeDescending } from '../../platform/merge.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';

// The audit log is one partition, in order of time. An entry is also on the list of the player or the match that it is about.

export const auditEntrySchema = z
  .object({
    id: z.string(),
    at: timeSchema,
    by: z.string().describe('As the caller gave it'),
    via: z.enum(['admin', 'service', 'console']),
    why: z.string().nullable().describe('Null if none was given, or once the player has deleted their account'),
    action: z.string().describe('The name of its `turnseal admin` command'),
    isLookup: z.boolean().describe('It changed nothing'),
    playerId: z.string().nullable(),
    matchId: z.string().nullable(),
    details: z.record(z.string(), z.unknown()).describe('Its other arguments'),
    outcome: z.enum(['done', 'failed', 'unknown']).describe('`unknown` while it runs, and after a crash or an outage'),
    error: z.string().nullable().describe('The `code` with which it failed'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export interface AuditSubject {
  playerId?: string;
  matchId?: string;
}

export interface AuditItem
  extends Item,
    AuditSubject,
    Pick<AuditEntry, 'by' | 'via' | 'action' | 'isLookup' | 'outcome'> {
  at: number;
  why?: string;
  /** As JSON. */
  details?: string;
  error?: string;
}

const PARTITION = 'audit';
const PREFIX = 'audit#';

export function newAuditKey(at: number): Key {
  return { pk: PARTITION, sk: `${PREFIX}${sortable(at)}#${newId()}` };
}

function positionOf({ sk }: Key): string {
  return sk.slice(PREFIX.length);
}

/** What a player could notice. A lookup or a closed report would show that someone has reported them. */
export const SHOWN_ACTIONS = ['ban', 'unban', 'mute', 'unmute', 'reset-name', 'remove-message'] as const;

/** A player pays for the reads of their export, so the entries that it must not show are on a list of their own. */
function listOf({ playerId, matchId }: AuditSubject, isShown: boolean): string | undefined {
  return playerId ? `audit#${isShown ? 'player' : 'unshown'}#${playerId}` : matchId && `audit#match#${matchId}`;
}

/** Stores an entry, or replaces it with a later state of itself. */
export async function writeAudit({ table }: Needs<'table'>, entry: AuditItem): Promise<void> {
  // A mistyped id may be anything, such as an address.
  const [playerId, matchId] = [entry.playerId, entry.matchId].map((id) => (id && ID_PATTERN.test(id) ? id : undefined));
  const list = listOf(
    { playerId, matchId },
    SHOWN_ACTIONS.some((name) => name === entry.action),
  );
  await table.put<AuditItem>({ ...entry, playerId, matchId, list, listKey: list && positionOf(entry) }, []);
}

const NEWEST_FIRST = { descending: true, pageSize: 100 };

/** Newest first. */
export function auditOf(services: Needs<'table'>, subject: AuditSubject, after?: string): AsyncGenerator<AuditItem> {
  const lists = [...new Set([true, false].flatMap((isShown) => listOf(subject, isShown) || []))];
  if (lists.length > 0)
    return mergeDescending(
      lists.map((list) => entriesOn(services, list, after)),
      positionOf,
    );
  return services.table.items<AuditItem>(PARTITION, PREFIX, { ...NEWEST_FIRST, after: after && PREFIX + after });
}

/** Like `auditOf`, for only those with one of `SHOWN_ACTIONS`. */
export function auditShownTo(services: Needs<'table'>, playerId: string, after?: string): AsyncGenerator<AuditItem> {
  return entriesOn(services, listOf({ playerId }, true) ?? '', after);
}

async function* entriesOn({ table }: Needs<'table'>, list: string, after?: string): AsyncGenerator<AuditItem> {
  for await (const row of table.listed(list, { ...NEWEST_FIRST, after })) {
    const entry = await table.get<AuditItem>(row);
    if (entry) yield entry;
  }
}

export function readAudit(
  services: Needs<'table' | 'tab'>,
  query: PageRequest & AuditSubject & { lookups?: boolean },
): Promise<Page<AuditEntry>> {
  const isWanted = ({ isLookup, matchId }: AuditItem): boolean =>
    (query.lookups || !isLookup) && (query.matchId ?? matchId) === matchId;
  return pageOf<AuditItem, AuditEntry>(services, query, {
    name: PARTITION,
    rows: (after) => auditOf(services, query, after),
    positionOf,
    present: (entry) => (isWanted(entry) ? presentEntry(entry) : undefined),
  });
}

function presentEntry(entry: AuditItem): AuditEntry {
  const { at, by, via, why = null, action, isLookup, playerId = null, matchId = null, outcome, error = null } = entry;
  const details = JSON.parse(entry.details ?? '{}');
  return {
    id: positionOf(entry),
    at: iso(at),
    by,
    via,
    why,
    action,
    isLookup,
    playerId,
    matchId,
    details,
    outcome,
    error,
  };
}

/** What the staff wrote about a deleted player may name or quote them. Who did what, and when, stays. */
export async function eraseFromAudit(services: Needs<'table'>, playerId: string): Promise<void> {
  for await (const entry of auditOf(services, { playerId })) {
    const { reason, ...others } = JSON.parse(entry.details ?? '{}');
    if ((entry.why ?? reason) !== undefined)
      await writeAudit(services, { ...entry, why: undefined, details: JSON.stringify(others) });
  }
}
