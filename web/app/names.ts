interface Named {
  seat: number;
  name: string | null;
}

interface Label {
  name: string;
  mark: string;
}

/** In characters. A longer name is cut, so that a sentence with it fits a phone. */
const LONGEST = 32;

const labels = new WeakMap<Named[], Map<number, Label>>();

/** No other seat has the same: two Sams are "Sam (1)" and "Sam (3)". */
export function nameIn(players: Named[], seat: number): string {
  return labelsOf(players).get(seat)?.name ?? 'Former player';
}

/** An initial, with the seat's number if another has the same. */
export function markIn(players: Named[], seat: number): string {
  return labelsOf(players).get(seat)?.mark ?? '?';
}

function labelsOf(players: Named[]): Map<number, Label> {
  const known = labels.get(players);
  if (known) return known;
  const plain = players.map(({ seat, name }) => ({
    seat,
    name: shorten(name ?? 'Former player'),
    mark: initialOf(name),
  }));
  const [hasTwin, sharesMark] = [
    isRepeatedIn(plain.map(({ name }) => name)),
    isRepeatedIn(plain.map(({ mark }) => mark)),
  ];
  const made = new Map(
    plain.map(({ seat, name, mark }) => {
      // Isolated, so that a right-to-left name cannot turn the sentence around it.
      const isolated = /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
      const label = {
        name: hasTwin(name) ? `${isolated} (${seat + 1})` : isolated,
        mark: sharesMark(mark) ? `${mark}${seat + 1}` : mark,
      };
      return [seat, label];
    }),
  );
  labels.set(players, made);
  return made;
}

function shorten(name: string): string {
  const characters = [...name];
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join('')}…` : name;
}

function initialOf(name: string | null): string {
  return /^Bot (\d+)$/.exec(name ?? '')?.[1] ?? /[\p{L}\p{N}]/u.exec(name ?? '')?.[0].toUpperCase() ?? '?';
}

/** Case, spaces and what does not show make no difference. */
function isRepeatedIn(texts: string[]): (text: string) => boolean {
  const lookOf = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  const looks = texts.map(lookOf);
  return (text) => looks.indexOf(lookOf(text)) !== looks.lastIndexOf(lookOf(text));
}
