import './board.css';
import type { BoardProps } from 'turnseal/core';
import { shipsIn } from './galaxy.ts';
import empire, { type View, v1 } from './game.ts';
import { flightTime, SECTORS } from './map.ts';
import { type Chart, MAX_FLEET, MAX_ORDERS, type Move, type Order } from './schemas.ts';
import type { ViewV1 } from './v1.ts';
import { count } from './words.ts';

type Props = BoardProps<View | ViewV1, Move>;
type Star = Chart['stars'][number];

const HELP =
  'A flight takes a turn, and one more for each row. The last row is next to the first. The larger force wins, and ' +
  'loses as many ships as the other had. A star builds 2 ships a turn, or 4 if it is the first of its row.';

/** So that colour is not all that tells the empires apart. */
const letterOf = (seat: number): string => String.fromCharCode(65 + seat);

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The ships that a star still has for more orders. */
function spareAt({ view, move }: Props, star: string): number {
  const sent = shipsIn(move?.orders.filter(({ from }) => from === star) ?? []);
  return (view.stars.find(({ name }) => name === star)?.ships ?? 0) - sent;
}

/** One tap picks a star to send from, and the next sends half of its spare ships. A second order adds to the first. */
function mapOf(props: Props, from: string | undefined, pick: (star?: string) => void): HTMLElement {
  const { view, seat, players, move, choose } = props;
  const orders = move?.orders ?? [];

  function send(from: string, to: string): void {
    const given = orders.find((order) => order.from === from && order.to === to);
    const ships = Math.min((given?.ships ?? 0) + Math.ceil(spareAt(props, from) / 2), MAX_FLEET);
    pick();
    choose?.({ orders: [{ ships, from, to }, ...orders.filter((order) => order !== given)] });
  }

  function tileOf({ name, owner, ships }: Star): HTMLElement {
    const isOwn = owner !== null && owner === seat;
    const shown = isOwn ? spareAt(props, name) : ships;
    const holder = owner === null ? 'natives' : players[owner]?.name;
    const canSend = isOwn && spareAt(props, name) > 0 && orders.length < MAX_ORDERS;
    return make(
      'button',
      {
        id: `star-${seat}-${name}`,
        className: `star seat-${owner ?? 'none'}`,
        title: `${holder}, ${shown === null ? 'out of sight' : count(shown, 'ship')}`,
        ariaPressed: `${name === from}`,
        disabled: !choose || !(from || canSend),
        onclick: () => (from && from !== name ? send(from, name) : pick(from ? undefined : name)),
      },
      make('span', {}, name),
      make('b', {}, make('small', {}, owner === null ? '' : `${letterOf(owner)} `), `${shown ?? '?'}`),
    );
  }
  return make('div', { className: 'map' }, ...view.stars.map(tileOf));
}

function orderOf(props: Props, order: Order, index: number): HTMLElement {
  const { view, seat, move, choose } = props;
  const { from, to, ships } = order;
  const orders = move?.orders ?? [];
  const most = Math.min(ships + spareAt(props, from), MAX_FLEET);
  const amount = make('input', {
    type: 'number',
    required: true,
    min: '1',
    max: `${most}`,
    value: `${ships}`,
    id: `order-${seat}-${index}`,
    disabled: !choose,
    ariaLabel: `Ships from ${from} to ${to}`,
    onchange() {
      if (amount.reportValidity()) choose?.({ orders: orders.with(index, { ...order, ships: amount.valueAsNumber }) });
    },
  });
  const cancel = make('button', {
    className: 'button',
    textContent: '×',
    disabled: !choose,
    ariaLabel: `Cancel the order from ${from} to ${to}`,
    onclick: () => choose?.({ orders: orders.toSpliced(index, 1) }),
  });
  const turns = flightTime(from, to, view.stars.length / (SECTORS[0]?.length ?? 1));
  return make('li', {}, amount, make('span', {}, `${from} → ${to}, ${count(turns, 'turn')}`), cancel);
}

function fleetsIn(view: Props['view']): string[] {
  const fleets = 'fleets' in view ? view.fleets : Object.entries(view.inbound).map(([to, it]) => ({ to, ...it }));
  return fleets.map(({ ships, to, turns }) => `${ships} to ${to} in ${count(turns, 'turn')}`);
}

function hintOf({ choose, move }: Props, from: string | undefined): string {
  if (!choose) return '';
  if (from) return `From ${from} to where?`;
  return (move?.orders.length ?? 0) < MAX_ORDERS ? 'Pick a star of yours.' : `${MAX_ORDERS} orders are the limit.`;
}

function draw(element: HTMLElement, props: Props): void {
  const { view, players, move, choose } = props;
  const legend = players.map(({ seat, name }) => {
    const stars = view.stars.filter(({ owner }) => owner === seat).length;
    return make('span', { className: `seat-${seat}` }, `${letterOf(seat)}: ${name}, ${count(stars, 'star')}`);
  });
  const fleets = fleetsIn(view);
  const [status, map] = [make('div', { className: 'status' }), make('div', {})];
  const stay = make('button', { className: 'button', onclick: () => choose?.({ orders: [] }) }, 'No orders');

  function pick(from?: string): void {
    const focused = map.contains(document.activeElement) ? document.activeElement?.id : undefined;
    const hint = make('span', {}, make('b', {}, `${count(view.turnsLeft, 'turn')} left. `), hintOf(props, from));
    status.replaceChildren(hint, choose && !move ? stay : '');
    map.replaceChildren(mapOf(props, from, pick));
    if (focused) document.getElementById(focused)?.focus();
  }
  pick();
  const side = make(
    'div',
    { className: 'side' },
    make('ul', { className: 'orders' }, ...(move?.orders ?? []).map((order, index) => orderOf(props, order, index))),
    fleets.length > 0 ? make('p', {}, `In flight: ${fleets.join(', ')}.`) : '',
    make('div', { className: 'legend' }, ...legend),
    make('p', {}, HELP),
  );
  element.replaceChildren(make('div', { className: 'empire' }, status, map, side));
}

export default { empire: draw, 'empire@1': draw };

// Exporting both versions lets the web app verify a replay across the upgrade.
export const games = [empire, v1];
