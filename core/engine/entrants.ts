import type { Entrant, Game } from './game.ts';
import { jsonBytes, MAX_ENTRANT_BYTES } from './limits.ts';
import { listErrors, type Parsed, parseStrictly } from './parse.ts';
import { entrantsSchema } from './record.ts';

/** Validates a seat's entry and grant as untrusted input. Null counts as absent, since many serialisers write it so. */
export function parseEntrant(game: Game, given: Entrant, at: PropertyKey[] = []): Parsed<Entrant> {
  const entrant: Entrant = {};
  for (const name of ['entry', 'grant'] as const) {
    if (given[name] === undefined || given[name] === null) continue;
    const refusal = (message: string): Parsed<Entrant> => ({ errors: [{ path: [...at, name].join('.'), message }] });
    const schema = game.schemas[name];
    if (!schema) return refusal(`Expected none, since ${game.id} takes no ${name}`);
    const { value, errors } = parseStrictly(schema, given[name], [...at, name]);
    if (errors) return { errors };
    if (jsonBytes(value) > MAX_ENTRANT_BYTES[name])
      return refusal(`Expected at most ${MAX_ENTRANT_BYTES[name]} bytes of JSON`);
    entrant[name] = value;
  }
  return { value: entrant };
}

/** Parses a list of entrants, padded to one for each seat. Throws if one does not suit the game. */
export function playableEntrants(game: Game, seats: number, list: unknown = []): Entrant[] {
  const { value: given, errors: faults } = parseStrictly(entrantsSchema, list, ['entrants']);
  if (faults) throw new Error(listErrors(faults));
  if (given.length > seats) throw new Error(`There are ${given.length} entrants for ${seats} seats.`);
  return Array.from({ length: seats }, (_, seat) => {
    const { value, errors } = parseEntrant(game, given[seat] ?? {}, ['entrants', seat]);
    if (errors) throw new Error(listErrors(errors));
    return value;
  });
}
