import type { Game, Seat } from '../../../core/engine/game.ts';
import { turnSeenBy } from '../../../core/engine/secrecy.ts';
import { RulesFault } from '../../../core/engine/soundness.ts';
import { beforeUpgrade } from '../../../core/engine/upgrade.ts';
import { synchronous } from '../../platform/bounded.ts';
import type { Needs } from '../../platform/services.ts';
import { onRulesAfter, onRulesOf } from './current.ts';
import type { Match } from './match.ts';
import { askRules, rulesOf } from './rules.ts';
import { maxJsonLength, type Turn } from './turns.ts';

// A turn is stored only if every viewer's view of it can be built. The process that ran this check caches the views,
// because the players are about to request them.

/** What the rules let one viewer see of a turn. */
export type TurnView = ReturnType<typeof turnSeenBy>;

export interface CachedViews {
  turn: number;
  /** By viewer. Consecutive viewers with equal views share one object. */
  seen: Partial<Record<Seat | 'null', TurnView>>;
  /** In characters of JSON. */
  size: number;
}

/** The cache limit for one turn, in characters of JSON. Views that do not fit are computed again on request. */
const MAX_CACHED_LENGTH = 100_000;

/**
 * Throws if the turn cannot be shown to a spectator, or to one of the humans. Call it inside `bounded`. `game` resolved
 * the turn, and `next` is for the turn after it.
 */
export function buildViews(game: Game, match: Match, turn: Turn, next: Game = game): CachedViews {
  const views: CachedViews = { turn: turn.turn, seen: {}, size: 0 };
  const [movesJson, eventsJson] = [listSerializer(), listSerializer()];
  let last: { texts: string[]; view: TurnView } | undefined;
  for (const viewer of [null, ...match.playerIds.keys()]) {
    const { moves, events, state } = viewOf(game, next, turn, viewer);
    const texts = [movesJson(moves), eventsJson(events), JSON.stringify(state) ?? 'null'];
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    if (length > maxJsonLength(turn)) {
      throw new RulesFault(`A view, with its moves and events, takes over ${maxJsonLength(turn)} characters of JSON.`);
    }
    if (!last || !haveSameMembers(texts, last.texts)) {
      if (views.size + length > MAX_CACHED_LENGTH) continue;
      views.size += length;
      const [seenMoves, seenEvents, seenState] = texts.map((text) => JSON.parse(text));
      last = { texts, view: { moves: seenMoves, events: seenEvents, state: seenState } };
    }
    views.seen[viewer ?? 'null'] = last.view;
  }
  return views;
}

/** Most viewers see the stored moves and events themselves, which are frozen. So one JSON text serves them all. */
function listSerializer(): (list: unknown[]) => string {
  let last: { list: unknown[]; json: string } | undefined;
  return (list) => {
    if (!last || !haveSameMembers(list, last.list) || !list.every(Object.isFrozen))
      last = { list, json: JSON.stringify(list) };
    return last.json;
  };
}

function haveSameMembers(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((member, index) => member === other[index]);
}

/** Call this only for a turn that this process stored. The views replace those of the previous turn. */
export function cacheViews({ cache }: Needs<'cache'>, match: Match, views: CachedViews): void {
  cache.set(`views#${match.id}`, views, views.size + 100);
}

export function turnViewOf(
  services: Needs<'games' | 'cache' | 'clock'>,
  match: Match,
  turn: Turn,
  viewer: Seat | null,
): TurnView {
  const views = services.cache.get<CachedViews>(`views#${match.id}`);
  const cached = views?.turn === turn.turn ? views.seen[viewer ?? 'null'] : undefined;
  if (cached) return cached;
  const next = synchronous(rulesOf(services, onRulesAfter(match, turn)));
  return askRules(services, onRulesOf(match, turn), `view ${viewer}`, (game) => viewOf(game, next, turn, viewer));
}

function viewOf(game: Game, next: Game, turn: Turn, viewer: Seat | null): TurnView {
  const seen = turnSeenBy(game, beforeUpgrade(turn), viewer);
  return turn.upgrade ? { ...seen, state: next.view(turn.state, viewer) ?? null } : seen;
}
