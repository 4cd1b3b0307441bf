import type { Game, Seat } from '../../../core/engine/game.ts';
import { turnSeenBy } from '../../../core/engine/secrecy.ts';
import { RulesFault } from '../../../core/engine/soundness.ts';
import type { Needs } from '../../platform/services.ts';
import type { Match } from './match.ts';
import { askRules } from './rules.ts';
import type { Turn } from './turns.ts';
import { MAX_JSON_LENGTH } from './turns.ts';

// A turn is stored only if it can be shown to everyone. The process that tried that keeps what it saw, since the
// players are about to ask for it.

/** What the rules let one viewer see of a turn. */
type TurnView = ReturnType<typeof turnSeenBy>;

export interface CachedViews {
  turn: number;
  /** By viewer. Those who see the same share an object. */
  seen: Partial<Record<Seat | 'null', TurnView>>;
  /** In characters of JSON. */
  size: number;
}

/** In characters of JSON, for one turn. The rules are asked again for the viewers who do not fit. */
const MOST_KEPT = 100_000;

/** Throws if the turn cannot be shown to a spectator, or to one of the humans. Call it inside `bounded`. */
export function buildViews(game: Game, match: Match, turn: Turn): CachedViews {
  const sights: CachedViews = { turn: turn.turn, seen: {}, size: 0 };
  let last: { json: string; sight: TurnView } | undefined;
  for (const viewer of [null, ...match.playerIds.keys()]) {
    const json = JSON.stringify(turnSeenBy(game, turn, viewer));
    if (json.length > MAX_JSON_LENGTH) {
      throw new RulesFault(`A view, with its moves and events, takes over ${MAX_JSON_LENGTH} characters of JSON.`);
    }
    if (json !== last?.json) {
      if (sights.size + json.length > MOST_KEPT) continue;
      sights.size += json.length;
      last = { json, sight: JSON.parse(json) };
    }
    sights.seen[viewer ?? 'null'] = last.sight;
  }
  return sights;
}

/** Only for a turn that this process itself stored. They replace those of the turn before. */
export function cacheViews({ cache }: Needs<'cache'>, match: Match, sights: CachedViews): void {
  cache.set(`sights#${match.id}`, sights, sights.size + 100);
}

export function turnViewOf(
  services: Needs<'games' | 'cache' | 'clock'>,
  match: Match,
  turn: Turn,
  viewer: Seat | null,
): TurnView {
  const sights = services.cache.get<CachedViews>(`sights#${match.id}`);
  const kept = sights?.turn === turn.turn ? sights.seen[viewer ?? 'null'] : undefined;
  return kept ?? askRules(services, match, `view ${viewer}`, (game) => turnSeenBy(game, turn, viewer));
}
