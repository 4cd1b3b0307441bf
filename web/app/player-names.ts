interface Named {
  seat: number;
  name: string | null;
}

interface Label {
  name: string;
  initial: string;
}

/** In characters. A longer name is cut, so that a sentence with it fits a phone. */
const MAX_NAME_LENGTH = 32;

const labelCache = new WeakMap<Named[], Map<number, Label>>();

/** No other seat has the same: two Sams are "Sam (1)" and "Sam (3)". */
export function displayName(players: Named[], seat: number): string {
  return labelsOf(players).get(seat)?.name ?? 'Former player';
}

/** An initial, with the seat's number if another has the same. */
export function displayInitial(players: Named[], seat: number): string {
  return labelsOf(players).get(seat)?.initial ?? '?';
}

function labelsOf(players: Named[]): Map<number, Label> {
  const cached = labelCache.get(players);
  if (cached) return cached;
  const plain = players.map(({ seat, name }) => ({
    seat,
    name: shorten(name ?? 'Former player'),
    initial: initialOf(name),
  }));
  const [sharesName, sharesInitial] = [
    isRepeatedIn(plain.map(({ name }) => name)),
    isRepeatedIn(plain.map(({ initial }) => initial)),
  ];
  const labels = new Map(
    plain.map(({ seat, name, initial }) => {
      // Isolated, so that a right-to-left name cannot turn the sentence around it.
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

/** Case, spaces and what does not show make no difference. */
function isRepeatedIn(texts: string[]): (text: string) => boolean {
  const normalize = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  const normalized = texts.map(normalize);
  return (text) => normalized.indexOf(normalize(text)) !== normalized.lastIndexOf(normalize(text));
}
