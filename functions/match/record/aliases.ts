import { seededDice } from '../../../core/engine/dice.ts';
import { idFrom } from '../../platform/ids.ts';
import { holdersOf, seatHeldBy } from './current.ts';
import { type Match, seatName, seatOf } from './match.ts';

// A player of an anonymous match has two aliases. Friends can tell who is who in the lobby from the order of arrival,
// so the start shuffles the seats and gives everyone a second alias, which nothing links to the first. Both ids and the
// shuffle derive from the seed, which is secret until the match has finished.

export interface Alias {
  id: string;
  name: string;
}

export const DEPARTED_NAME = 'A player who left';

/** Only the latest players to leave are remembered, so that the match item stays small. */
const DEPARTURES_REMEMBERED = 100;

/** Gives a lobby alias to each seated player who has none. A player who returns keeps theirs. */
export function withLobbyAliases(match: Match): Match {
  if (!match.anonymous) return match;
  const all = [...(match.lobbyAliases ?? [])];
  for (const playerId of match.playerIds) {
    const number = (all.at(-1)?.number ?? 0) + 1;
    if (!all.some((alias) => alias.playerId === playerId))
      all.push({ playerId, id: idFrom(match.seed, 'lobby alias', number), number });
  }
  const forgotten = all.filter(({ playerId }) => seatOf(match, playerId) === null).slice(0, -DEPARTURES_REMEMBERED);
  return { ...match, lobbyAliases: all.filter((alias) => !forgotten.includes(alias)) };
}

/** Entries and grants are stored by player id, so they follow their players. Bots keep the last seats. */
export function withShuffledSeats(match: Match): Match {
  return match.anonymous ? { ...match, playerIds: seededDice(match.seed, 0, 'seats').shuffle(match.playerIds) } : match;
}

/** False in a lobby, and for a match that release 0.2 started, whose players have one alias throughout. */
export function isShuffled({ phase, lobbyAliases }: Match): boolean {
  return phase === 'started' && lobbyAliases !== undefined;
}

/** The alias that the match shows for a player now, or with `inLobby` for what they did before the start. */
export function aliasOf(match: Match, playerId: string, inLobby = false): Alias {
  const seat = seatHeldBy(match, playerId);
  if (inLobby || seat === null || !isShuffled(match)) return lobbyAliasOf(match, playerId);
  const place = holdersOf(match, seat).findIndex((holder) => holder.playerId === playerId);
  if (place > 0) {
    const name = `${seatName(seat)} (substitute${place > 1 ? ` ${place}` : ''})`;
    return { id: idFrom(match.seed, 'substitute alias', seat, place), name };
  }
  return { id: idFrom(match.seed, 'seat alias', seat), name: seatName(seat) };
}

export function lobbyAliasOf(match: Match, playerId: string): Alias {
  const alias = match.lobbyAliases?.find((known) => known.playerId === playerId);
  if (alias) return { id: alias.id, name: `Anonymous ${alias.number}` };
  const seat = seatOf(match, playerId);
  return { id: unlistedAliasId(match, playerId), name: seat === null ? DEPARTED_NAME : seatName(seat) };
}

/** For a player who is not in `lobbyAliases`. Release 0.2 made every alias this way, and its blocks name these ids. */
export function unlistedAliasId({ seed }: Pick<Match, 'seed'>, playerId: string): string {
  return idFrom(seed, 'alias', playerId);
}

/** The aliases that a player has had in this match. There are none unless it is anonymous. */
export function aliasesOf(match: Match, playerId: string): Alias[] {
  return match.anonymous ? [lobbyAliasOf(match, playerId), aliasOf(match, playerId)] : [];
}
