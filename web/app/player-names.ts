import type { Match } from 'turnseal/client';
import { formatList, isolate, pluralize, shorten } from './format.ts';

type Seat = Match['players'][number];
export type SeatedPlayer = Pick<Seat, 'seat' | 'name' | 'bot' | 'holders'> & Partial<Pick<Seat, 'vacant'>>;

interface Label {
  name: string;
  initial: string;
}

/** In characters. Longer names are truncated, so that a sentence with a name in it fits on a phone. */
const MAX_NAME_LENGTH = 32;

const labelCache = new WeakMap<SeatedPlayer[], Map<number, Label>>();

/** A name that is unique in the match: two Sams become "Sam (1)" and "Sam (3)". */
export function displayName(players: SeatedPlayer[], seat: number): string {
  return labelsOf(players).get(seat)?.name ?? 'Former player';
}

/** The player's initial, with the seat's number added if another player has the same one. */
export function displayInitial(players: SeatedPlayer[], seat: number): string {
  return labelsOf(players).get(seat)?.initial ?? '?';
}

/** "Ada and Sam", or "3 players" if there are more than `maxNames`. */
export function listPlayers(players: SeatedPlayer[], seats: number[], maxNames = 2): string {
  if (seats.length > maxNames) return pluralize(seats.length, 'player');
  return formatList(seats.map((seat) => displayName(players, seat)));
}

/** What to call a player, or a seat that has none. */
export function plainName({ name, vacant }: Pick<SeatedPlayer, 'name' | 'vacant'>): string {
  return name ?? (vacant ? 'Empty seat' : 'Former player');
}

/** The name of one of a seat's `holders`, to put in a sentence. */
export function holderName(holder: Pick<SeatedPlayer, 'name'>): string {
  return isolate(shorten(plainName(holder), MAX_NAME_LENGTH));
}

/** The players as they were in a past turn: a seat that has changed hands has the name of whoever held it then. */
export function playersIn(turn: number, players: SeatedPlayer[]): SeatedPlayer[] {
  if (!players.some(({ holders }) => holders)) return players;
  return players.map((player) => {
    const holder = player.holders?.find(({ toTurn }) => toTurn !== null && toTurn >= turn);
    return holder ? { ...player, name: holder.name, vacant: false } : player;
  });
}

function labelsOf(players: SeatedPlayer[]): Map<number, Label> {
  const cached = labelCache.get(players);
  if (cached) return cached;
  const plain = players.map((player) => ({
    seat: player.seat,
    name: shorten(plainName(player), MAX_NAME_LENGTH),
    initial: initialOf(player.name),
  }));
  const sharesName = isRepeatedIn(plain.map(({ name }) => name));
  const sharesInitial = isRepeatedIn(plain.map(({ initial }) => initial));
  const labels = new Map(
    plain.map(({ seat, name, initial }) => {
      const isolated = isolate(name);
      const label = {
        name: sharesName(name) ? `${isolated} (${seat + 1})` : isolated,
        initial: sharesInitial(initial) ? `${initial}${seat + 1}` : initial,
      };
      return [seat, label];
    }),
  );
  labelCache.set(players, labels);
  return labels;
}

export function initialOf(name: string | null): string {
  return /^Bot (\d+)$/.exec(name ?? '')?.[1] ?? /[\p{L}\p{N}]/u.exec(name ?? '')?.[0].toUpperCase() ?? '?';
}

/** Returns a test for duplicates that ignores case, white space and invisible characters. */
function isRepeatedIn(texts: string[]): (text: string) => boolean {
  const normalize = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  const normalized = texts.map(normalize);
  return (text) => normalized.indexOf(normalize(text)) !== normalized.lastIndexOf(normalize(text));
}
