import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { parseEntrant } from '../../../core/engine/entrants.ts';
import type { Entrant, Game, Seat } from '../../../core/engine/game.ts';
import { bounded } from '../../platform/bounded.ts';
import { invalidFields } from '../../platform/problem.ts';
import { asStarted } from './current.ts';
import type { Match } from './match.ts';

export const entrySchema = z
  .unknown()
  .optional()
  .describe('What you bring, in a game that has an entry schema. Others do not see it until the match has finished');

/** Validates what a player brings, and returns the JSON that a match stores. Undefined if they bring nothing. */
export function serializeEntrant(game: Game, given: Entrant, at: PropertyKey[] = []): string | undefined {
  if (given.entry === undefined && given.grant === undefined) return undefined;
  const { value, errors } = bounded(game, (rules) => parseEntrant(rules, given, at));
  if (errors) throw invalidFields(errors);
  return Object.keys(value).length > 0 ? JSON.stringify(value) : undefined;
}

/** Merges `sealed` into the player's entrant, keeping omitted fields. Returns the same match if nothing changes. */
export function withEntrant(match: Match, playerId: string, sealed: string | undefined): Match {
  if (sealed === undefined) return match;
  const before: Entrant = JSON.parse(match.entrants?.[playerId] ?? '{}');
  const after: Entrant = { ...before, ...JSON.parse(sealed) };
  if (isDeepStrictEqual(before, after)) return match;
  return { ...match, entrants: { ...match.entrants, [playerId]: JSON.stringify(after) } };
}

/** Keeps a grant, which is not the player's to remove. Returns the same match if they have no entry. */
export function withoutEntry(match: Match, playerId: string): Match {
  const { entry, ...kept }: Entrant = JSON.parse(match.entrants?.[playerId] ?? '{}');
  return entry === undefined ? match : { ...match, entrants: { ...match.entrants, [playerId]: JSON.stringify(kept) } };
}

export function withoutEntrant(match: Match, playerId: string): Match {
  const { [playerId]: _gone, ...entrants } = match.entrants ?? {};
  return { ...match, entrants: match.entrants && entrants };
}

/** What the seat started with, whoever has it now. */
export function entrantOf(match: Match, seat: Seat): Entrant {
  const { entrants, playerIds } = asStarted(match);
  return JSON.parse(entrants?.[playerIds[seat] ?? ''] ?? '{}');
}

export function entrantsOf(match: Match): Entrant[] {
  return Array.from({ length: match.seats }, (_, seat) => entrantOf(match, seat));
}
