import { gunzipSync, gzipSync } from 'node:zlib';
import type { Seat } from '../../../core/engine/game.ts';
import { deepFreeze } from '../../../core/engine/json.ts';
import { MAX_SEATS, MAX_TURN_BYTES, moveBytesFor } from '../../../core/engine/limits.ts';
import type { Trigger } from '../../../core/engine/record.ts';
import { RulesFault } from '../../../core/engine/soundness.ts';
import type { PlayedTurn, Removal } from '../../../core/engine/turn.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { type Handover, type Match, matchPartition } from './match.ts';
import { matchNotFound } from './problems.ts';
import { partsOf, readParts, type TurnPart } from './turn-parts.ts';

/** The acknowledgement of a seat's last edit, kept to answer a retry after the turn has closed. */
export interface Receipt {
  revision: number;
  acceptedAt: number;
  ready: boolean;
  withdrawn: boolean;
}

/** A ruling that took effect while this turn was open. What it said is in an item of its own. */
export interface RulingEntry {
  id: string;
  turn: number;
  /** Marks an amendment that was applied. */
  applied?: true;
}

/** The turns in which one person has moved or should have, and how many of them they missed with no excuse. */
export interface Attendance {
  turns: number;
  missed: number;
  inARow?: number;
  /** If they abandoned the match: the turn after which that went into their reliability, without waiting for the end. */
  countedIn?: number;
}

/** What happened in a turn and the state it left, secrets included. Written once, and never changed. */
export interface Turn extends PlayedTurn {
  turn: number;
  trigger: Trigger;
  deadline: number | null;
  resolvedAt: number;
  receipts: Record<Seat, Receipt>;
  /** For each seat, the turns it has missed in a row. */
  missed: number[];
  /** Everyone removed in this turn or an earlier one. */
  departed: Removal[];
  /** How long the next turn lasts, if the game defines `turnLength`. */
  nextSeconds?: number;
  /** Marks a slow turn in a match whose usual turns are live. */
  wasSlow?: true;
  /** With a time bank: the seconds left in each human's bank. */
  banks?: number[];
  /** In a rated match: the first two seats to have had a move of their own played. */
  haveMoved?: Seat[];
  /** The seats that were vacant when the turn closed. */
  vacant?: Seat[];

  // Each of the rest covers the whole match up to this turn.

  /** Once the match has been upgraded: the rules that `state` belongs to, and what follows from them. */
  rules?: Pick<Match, 'rulesVersion' | 'options' | 'hasRooms'>;
  handovers?: Handover[];
  rulings?: RulingEntry[];
  /** In a match of two people or more: see play/attendance.ts. */
  attendance?: Record<string, Attendance>;
  /** The seats that went out, or saw the match end, with their players gone and no substitute. */
  abandoned?: Seat[];
  /** Some turn had a vacant seat, an amendment or an upgrade, which earlier formats of a replay cannot hold. */
  replayFormat?: 3;
  /** A player has sealed a large move, which the state may still hold. So a turn may take more than one item. */
  hadLargeMoves?: true;
}

/** The body is gzipped JSON, because writes are billed by the kilobyte and a state may not fit DynamoDB's types. */
interface TurnItem extends Item {
  body: Uint8Array;
  /** The sort keys of the items that hold the moves, events and state, if `body` has no room for them. */
  parts?: string[];
}

/** A turn that is ready to store, and the same turn as it will be read back. */
export interface PackedTurn {
  item: TurnItem;
  parts: TurnPart[];
  turn: Turn;
  size: number;
}

class TurnTooLarge extends RulesFault {}

const PREFIX = 'turn#';

/** Room for the receipts and counts of 100 seats, inside DynamoDB's 400 KB. */
const MAX_BODY_BYTES = MAX_TURN_BYTES + 30_000;

const MAX_JSON_LENGTH = 2_000_000;

/** The limit before compression, so that any view or replay of a turn fits in memory and in a reply. */
export function maxJsonLength({ hadLargeMoves }: Turn): number {
  return MAX_JSON_LENGTH + (hadLargeMoves ? MAX_SEATS * moveBytesFor(MAX_SEATS) : 0);
}

/** Throws if the turn is too large to store, or cannot be serialised as JSON. */
export function packTurn(matchId: string, turn: Turn): PackedTurn {
  const json = JSON.stringify(turn);
  const stored = json.length <= maxJsonLength(turn) ? itemsOf(turnKey(matchId, turn.turn), turn, json) : undefined;
  if (!stored || stored.item.body.length > MAX_BODY_BYTES) {
    throw new TurnTooLarge(
      `A turn's moves, events and state take ${json.length} characters of JSON. Keep them to ${MAX_TURN_BYTES} bytes.`,
    );
  }
  // The writer also uses the parsed JSON, so that every process continues from an identical state, cached or not.
  return { ...stored, turn: deepFreeze(JSON.parse(json)), size: json.length };
}

/** Large moves are the players' choice, so they must not stall a match by overfilling its turn's item. */
function itemsOf(key: Key, turn: Turn, json: string): Pick<PackedTurn, 'item' | 'parts'> {
  const body = gzipSync(json);
  if (body.length <= MAX_BODY_BYTES || !turn.hadLargeMoves) return { item: { ...key, body }, parts: [] };
  const { moves, events, state, upgrade, ...rest } = turn;
  const parts = partsOf(key.pk, { moves, events, state, upgrade });
  return { item: { ...key, body: gzipSync(JSON.stringify(rest)), parts: parts.map(({ sk }) => sk) }, parts };
}

async function unpackTurn(
  services: Needs<'table'>,
  { pk, body, parts }: TurnItem,
): Promise<Pick<PackedTurn, 'turn' | 'size'>> {
  const json = gunzipSync(body).toString();
  const more = parts ? await readParts(services, pk, parts) : '{}';
  return { turn: { ...JSON.parse(json), ...JSON.parse(more) }, size: json.length + more.length };
}

/** Stores the turn if absent. Returns the stored turn, which is another writer's if this one lost the race. */
export async function recordTurn(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  { item, parts, turn, size }: PackedTurn,
): Promise<Turn> {
  for (const part of parts) await services.table.put(part, []);
  const isFirst = await services.table.create(item);
  // Moves and their retries need only the last two turns. Older ones would fill the heap until the cache evicts them.
  services.cache.delete(item.pk + turnKey(matchId, turn.turn - 2).sk);
  return isFirst ? services.cache.set(item.pk + item.sk, turn, size) : loadTurn(services, matchId, turn.turn);
}

export async function findTurn(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  turn: number,
): Promise<Turn | undefined> {
  const key = turnKey(matchId, turn);
  const cached = services.cache.get<Turn>(key.pk + key.sk);
  if (cached) return cached;
  const item = await services.table.get<TurnItem>(key);
  if (!item) return undefined;
  const unpacked = await unpackTurn(services, item);
  return services.cache.set(key.pk + key.sk, unpacked.turn, unpacked.size);
}

/** For a turn that is known to have resolved. It is gone only if the whole match is being deleted. */
export async function loadTurn(services: Needs<'table' | 'cache'>, matchId: string, turn: number): Promise<Turn> {
  const found = await findTurn(services, matchId, turn);
  if (!found) throw matchNotFound();
  return found;
}

/** The turns from `first` to `last`, in order. This bypasses the cache, which is meant for matches in play. */
export async function* turnsOf(
  services: Needs<'table'>,
  matchId: string,
  { first, last, pageSize }: { first: number; last: number; pageSize?: number },
): AsyncGenerator<Turn> {
  const after = first > 0 ? turnKey(matchId, first - 1).sk : undefined;
  for await (const item of services.table.items<TurnItem>(matchPartition(matchId), PREFIX, { after, pageSize })) {
    if (item.sk > turnKey(matchId, last).sk) return;
    yield (await unpackTurn(services, item)).turn;
  }
}

function turnKey(matchId: string, turn: number): Key {
  return { pk: matchPartition(matchId), sk: PREFIX + sortable(turn) };
}
