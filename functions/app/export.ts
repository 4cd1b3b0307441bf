import { setImmediate } from 'node:timers/promises';
import { LongJson } from '../http/endpoint.ts';
import { cursorOf, PAGE_CHARACTERS, positionIn } from '../http/paging.ts';
import { iso, SECOND } from '../platform/clock.ts';
import type { ExportList, ExportPart, ExportStep } from '../platform/export-parts.ts';
import type { Services } from '../platform/services.ts';
import { readPlayer } from '../players/players.ts';
import { unauthenticated } from '../players/sessions.ts';

// Puts the parts of a player's export together, as a page or as a stream.

export const EXPORT_FORMAT = { format: 'turnseal-export', formatVersion: 1 } as const;

/** A page ends after this long, before the web app would take the wait for a lost connection. */
const PAGE_TIME = 2 * SECOND;

const CURSOR_NAME = 'export';

/** Where a page ended. */
interface Place {
  list: string;
  position: string;
}

interface Exporting {
  services: Services;
  playerId: string;
  lists: ExportList[];
}

/** One page if `isPaged`. Otherwise the whole export, which is streamed if it is longer than a page. */
export async function exportOf(
  services: Services,
  parts: readonly ExportPart[],
  { playerId, isPaged, cursor }: { playerId: string; isPaged: boolean; cursor?: string },
): Promise<Record<string, unknown> | LongJson> {
  const exporting = { services, playerId, lists: parts.filter((part) => 'steps' in part) };
  const from = cursor === undefined ? undefined : placeIn(cursor, exporting.lists);
  await requireAccount(exporting);
  const heading: Record<string, unknown> = { ...EXPORT_FORMAT, exportedAt: iso(services.clock.now()) };
  for (const part of parts) if ('read' in part) heading[part.name] = await part.read(services, playerId);

  const { entries, end } = await readPage(exporting, from);
  if (end && !isPaged) return new LongJson(piecesOf(exporting, heading, entries, end));
  return { ...heading, ...entries, nextCursor: end ? cursorOf(CURSOR_NAME, `${end.list}#${end.position}`) : null };
}

function placeIn(cursor: string, lists: ExportList[]): Place {
  const positions = new RegExp(`^(${lists.map(({ name }) => name).join('|')})(#[^#]+)+$`);
  const [list = '', ...rest] = positionIn(cursor, { name: CURSOR_NAME, positions }).split('#');
  return { list, position: rest.join('#') };
}

/** A banned player passes. */
async function requireAccount({ services, playerId }: Exporting): Promise<void> {
  if (!(await readPlayer(services, playerId))) throw unauthenticated();
}

/** The steps of a list that lie after `from`, which may be a place in any list. */
async function* stepsOf(
  { services, playerId, lists }: Exporting,
  list: ExportList,
  from: Place | undefined,
): AsyncGenerator<ExportStep> {
  if (lists.indexOf(list) < lists.findIndex(({ name }) => name === from?.list)) return;
  for await (const step of list.steps(services, playerId, list.name === from?.list ? from.position : undefined)) {
    yield step;
    // A local store answers at once, so this loop would otherwise block other requests.
    await setImmediate();
    await services.tab.requireAllowance();
  }
}

/** It takes one step at least. `end` is absent on the last page. */
async function readPage(
  exporting: Exporting,
  from: Place | undefined,
): Promise<{ entries: Record<string, unknown[]>; end?: Place }> {
  const { services, lists } = exporting;
  const entries = Object.fromEntries(lists.map(({ name }): [string, unknown[]] => [name, []]));
  const deadline = services.clock.now() + PAGE_TIME;
  let size = 0;
  for (const list of lists) {
    for await (const step of stepsOf(exporting, list, from)) {
      entries[list.name]?.push(...step.entries);
      size += JSON.stringify(step.entries).length;
      const isFull = size > PAGE_CHARACTERS || services.clock.now() > deadline;
      if (isFull) return { entries, end: { list: list.name, position: step.position } };
    }
  }
  // An erasure that began meanwhile may have left gaps.
  await requireAccount(exporting);
  return { entries };
}

/** The first page and all that follows it. The closing brace comes last, so a reply that is cut is not valid JSON. */
async function* piecesOf(
  exporting: Exporting,
  heading: object,
  firstPage: Record<string, unknown[]>,
  from: Place,
): AsyncGenerator<string> {
  yield JSON.stringify(heading).slice(0, -1);
  for (const list of exporting.lists) {
    const known = firstPage[list.name] ?? [];
    yield `,"${list.name}":${JSON.stringify(known).slice(0, -1)}`;
    let count = known.length;
    for await (const { entries } of stepsOf(exporting, list, from)) {
      for (const entry of entries) yield `${count++ > 0 ? ',' : ''}${JSON.stringify(entry)}`;
    }
    yield ']';
  }
  await requireAccount(exporting);
  yield ',"nextCursor":null}';
}
