import type { Notation, Reading } from 'turnseal/core';
import { SECTORS } from './map.ts';
import { MAX_FLEET, MAX_ORDERS, type Move, type Order } from './schemas.ts';

const EXAMPLE = 'send 5 from Vega to Rigel';
const NO_ORDERS = 'no orders';
const STARS = new Map(SECTORS.flat().map((name) => [name.toLowerCase(), name]));

export const notation: Notation<Move> = {
  parse,
  print: ({ orders }) =>
    orders.map(({ ships, from, to }) => `send ${ships} from ${from} to ${to}`).join('\n') || NO_ORDERS,
  help: [
    `Write one order on each line, up to ${MAX_ORDERS} of them:`,
    '',
    EXAMPLE,
    'send 12 from Vega to Deneb',
    '',
    `To keep all your ships where they are, write: ${NO_ORDERS}`,
  ].join('\n'),
};

function parse(text: string): Reading<Move> {
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, words: line.replace(/\s+/g, ' ').trim() }))
    .filter(({ words }) => words !== '');
  if (lines.length === 0) return { error: `Expected an order such as "${EXAMPLE}", or "${NO_ORDERS}".` };
  if (lines.length > MAX_ORDERS) return { error: `A move has at most ${MAX_ORDERS} orders, not ${lines.length}.` };

  const orders: Order[] = [];
  for (const { number, words } of lines) {
    const line = words.replace(/ ?[.,]$/, '');
    if (lines.length === 1 && line.toLowerCase() === NO_ORDERS) break;
    const { move: order, error } = parseOrder(line);
    if (!order) return { error: `Line ${number}: ${error}` };
    orders.push(order);
  }
  return { move: { orders } };
}

function parseOrder(line: string): Reading<Order> {
  const [isOrder, ships = '', start = '', end = ''] = /^send (\S+)(?: ships?)? from (\S+) to (\S+)$/i.exec(line) ?? [];
  if (!isOrder) return { error: `expected only an order such as "${EXAMPLE}", but found ${quote(line)}.` };
  if (!/^[1-9]\d*$/.test(ships) || Number(ships) > MAX_FLEET) {
    return { error: `${quote(ships)} is not a number of ships from 1 to ${MAX_FLEET}.` };
  }
  const [from, to] = [STARS.get(start.toLowerCase()), STARS.get(end.toLowerCase())];
  if (!from || !to) return { error: `no star is called ${quote(from ? end : start)}.` };
  return { move: { ships: Number(ships), from, to } };
}

const quote = (text: string): string => `"${text.replace(/^(.{40}).+/u, '$1...')}"`;
