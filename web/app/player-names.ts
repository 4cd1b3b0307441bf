import type { Match } from 'turnseal/client';
import { formatList, pluralize } from './format.ts';

export type SeatedPlayer = Pick<Match['players'][number], 'seat' | 'name' | 'bot'>;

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

function labelsOf(players: SeatedPlayer[]): Map<number, Label> {
  const cached = labelCache.get(players);
  if (cached) return cached;
  const plain = players.map(({ seat, name }) => ({
    seat,
    name: shorten(name ?? 'Former player'),
    initial: initialOf(name),
  }));
  const sharesName = isRepeatedIn(plain.map(({ name }) => name));
  const sharesInitial = isRepeatedIn(plain.map(({ initial }) => initial));
  const labels = new Map(
    plain.map(({ seat, name, initial }) => {
      // Unicode bidi isolates stop a right-to-left name from reordering the sentence around it.
      const isolated = /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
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

function shorten(name: string): string {
  const characters = [...name];
  return characters.length > MAX_NAME_LENGTH ? `${characters.slice(0, MAX_NAME_LENGTH - 1).join('')}…` : name;
}

function initialOf(name: string | null): string {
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
