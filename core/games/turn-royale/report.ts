import type { Seat } from '../../engine/game.ts';
import { REPORT_COLUMNS, textTable } from '../../engine/text.ts';
import { type NameOf, paragraphs, rowName, sentences } from '../reports.ts';
import { BURN } from './board.ts';
import { describe } from './describe.ts';
import { isInside, keyOf } from './grid.ts';
import type { BoardEvent, BoardView, Cell } from './schemas.ts';

const LEGEND = [
  '1 2 3  players      c m y  cyan, magenta and yellow pips',
  `.      safe         ~      costs ${BURN} HP if you end this turn there`,
].join('\n');

const RULES = [
  'A pip gives you 1 HP and its colour.',
  'Magenta beats yellow, yellow beats cyan, and cyan beats magenta.',
  'You do 6 damage to the colour you beat, 4 to yours and 2 to the other.',
  'An attack reaches one cell, and not diagonally.',
  'A contested cell goes to right of way, or else to the most HP.',
];

export function report(view: BoardView, events: BoardEvent[], reader: Seat | null, nameOf: NameOf): string {
  const goesOn = view.players.filter(({ alive }) => alive).length > 1;
  const spawns = events.flatMap((event) => (event.type === 'spawn' ? `${event.color} at ${place(event)}` : []));
  const { min, max } = view.nextSafe;
  return paragraphs(
    sentences(...events.map((event) => tell(event, nameOf)), spawns.length > 0 && `New pips: ${spawns.join(', ')}.`),
    ...strips(view),
    LEGEND,
    playerTable(view, reader, nameOf),
    goesOn &&
      sentences(
        `To be safe, end this turn with x and y ${min === max ? `at ${min}` : `from ${min} to ${max}`}.`,
        ...RULES,
      ),
  );
}

function place({ x, y }: Cell): string {
  return `(${x},${y})`;
}

/** The board shows each step, so `describe` leaves them out. */
function tell(event: BoardEvent, nameOf: NameOf): string | undefined {
  if (event.type !== 'step') return describe(event, nameOf);
  return `${nameOf(event.seat)} stepped from ${place(event.from)} to ${place(event.to)}.`;
}

/** The grid, cut into strips of columns if it is too wide for a mail. */
function strips({ size, nextSafe, players, pips }: BoardView): string[] {
  const marks = new Map([
    ...pips.map((pip) => [keyOf(pip), pip.color.charAt(0)] as const),
    ...players.filter(({ alive }) => alive).map((player) => [keyOf(player), `${player.seat + 1}`] as const),
  ]);
  const markAt = (cell: Cell): string => marks.get(keyOf(cell)) ?? (isInside(cell, nextSafe) ? '.' : '~');
  const width = players.length < 100 ? 3 : 4;
  const line = (label: string, cells: string[]): string =>
    label.padStart(4) + cells.map((cell) => cell.padStart(width)).join('');

  const all = [...Array(size).keys()];
  const count = Math.ceil(size / Math.floor((REPORT_COLUMNS - 4) / width));
  const columns = Math.ceil(size / count);
  return Array.from({ length: count }, (_, strip) => {
    const xs = all.slice(strip * columns, (strip + 1) * columns);
    const rows = all.map((y) =>
      line(
        `${y} |`,
        xs.map((x) => markAt({ x, y })),
      ),
    );
    return [line('y\\x ', xs.map(String)), `   +${'-'.repeat(width * xs.length)}`, ...rows].join('\n');
  });
}

function playerTable({ players }: BoardView, reader: Seat | null, nameOf: NameOf): string {
  const rows = players.map((player) => {
    const { seat, alive, hp, color, rightOfWay } = player;
    const name = `${rowName(seat, reader, nameOf)}${rightOfWay ? ', with right of way' : ''}`;
    return [seat + 1, hp, color, alive ? place(player) : '(out)', name];
  });
  return textTable([['No.', 'HP', 'Colour', 'At (x,y)', 'Player'], ...rows]);
}
