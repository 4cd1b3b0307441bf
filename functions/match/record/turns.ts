import { gunzipSync, gzipSync } from 'node:zlib';
import type { Seat } from '../../../core/engine/game.ts';
import { deepFreeze } from '../../../core/engine/json.ts';
import { MAX_TURN_BYTES } from '../../../core/engine/limits.ts';
import type { Trigger } from '../../../core/engine/record.ts';
import { RulesFault } from '../../../core/engine/soundness.ts';
import type { PlayedTurn, Removal } from '../../../core/engine/turn.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { type Handover, type Match, matchPartition } from './match.ts';
import { matchNotFound } from './problems.ts';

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
  /** The seats that went out, or saw the match end, with their players gone and no substitute. */
  abandoned?: Seat[];
  /** Some turn had a vacant seat, an amendment or an upgrade, which earlier formats of a replay cannot hold. */
  replayFormat?: 3;
}

/** The body is gzipped JSON, because writes are billed by the kilobyte and a state may not fit DynamoDB's types. */
interface TurnItem extends Item {
  body: Uint8Array;
}

/** A turn that is ready to store, and the same turn as it will be read back. */
export interface PackedTurn {
  item: TurnItem;
  turn: Turn;
  size: number;
}

class TurnTooLarge extends RulesFault {}

const PREFIX = 'turn#';

/** Room for the receipts and counts of 100 seats, inside DynamoDB's 400 KB. */
const MAX_BODY_BYTES = MAX_TURN_BYTES + 30_000;

/** The limit before compression, so that any view or replay of a turn fits in memory and in a reply. */
export const MAX_JSON_LENGTH = 2_000_000;

/** Throws if the turn is too large to store, or cannot be serialised as JSON. */
export function packTurn(matchId: string, turn: Turn): PackedTurn {
  const json = JSON.stringify(turn);
  const body = json.length <= MAX_JSON_LENGTH ? gzipSync(json) : undefined;
  if (!body || body.length > MAX_BODY_BYTES) {
    throw new TurnTooLarge(
      `A turn's moves, events and state take ${json.length} characters of JSON. Keep them to ${MAX_TURN_BYTES} bytes.`,
    );
  }
  const item: TurnItem = { ...turnKey(matchId, turn.turn), body };
  // The writer also uses the parsed JSON, so that every process continues from an identical state, cached or not.
  return { item, turn: deepFreeze(JSON.parse(json)), size: json.length };
}

/** Stores the turn if absent. Returns the stored turn, which is another writer's if this one lost the race. */
export async function recordTurn(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  { item, turn, size }: PackedTurn,
): Promise<Turn> {
  const isFirst = await services.table.create(item);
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
  const json = gunzipSync(item.body).toString();
  return services.cache.set<Turn>(key.pk + key.sk, JSON.parse(json), json.length);
}

/** For a turn that is known to have resolved. It is gone only if the whole match is being deleted. */
export async function loadTurn(services: Needs<'table' | 'cache'>, matchId: string, turn: number): Promise<Turn> {
  const found = await findTurn(services, matchId, turn);
  if (!found) throw matchNotFound();
  return found;
}

/** The turns from `first` to `last`, in order. This bypasses the cache, which is meant for matches in play. */
export async function* turnsOf(
  { table }: Needs<'table'>,
  matchId: string,
  { first, last, pageSize }: { first: number; last: number; pageSize?: number },
): AsyncGenerator<Turn> {
  const after = first > 0 ? turnKey(matchId, first - 1).sk : undefined;
  for await (const item of table.items<TurnItem>(matchPartition(matchId), PREFIX, { after, pageSize })) {
    if (item.sk > turnKey(matchId, last).sk) return;
    yield JSON.parse(gunzipSync(item.body).toString());
  }
}

function turnKey(matchId: string, turn: number): Key {
  return { pk: matchPartition(matchId), sk: PREFIX + sortable(turn) };
}
