import './board.css';
import type { BoardProps } from 'turnseal/core';
import marches, { forcesOf, type Order, ordersFor, type World } from './game.ts';
import { PROVINCES } from './map.ts';

type Props = BoardProps<World, { orders: Order[] }>;

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function mapOf({ view, move }: Props): HTMLElement {
  const provinces = PROVINCES.map((name) => {
    const army = view.armies.find(({ at }) => at === name);
    const order = move?.orders.find(({ from }) => from === name);
    const piece = army ? make('b', `army seat-${army.seat}`, view.countries[army.seat]?.charAt(0) ?? '?') : '';
    const plan = order ? `${order.type === 'march' ? '→' : '+'} ${order.to}` : '';
    return make('div', `seat-${view.owners[name] ?? 'none'}`, make('span', 'name', name), piece, plan);
  });
  return make('div', 'map', ...provinces);
}

function ordersOf({ view, seat, move, choose }: Props): HTMLElement[] {
  if (!choose) return [];
  return forcesOf(view, seat).map((army) => {
    const choices = ordersFor(view, army);
    const others = move?.orders.filter(({ from }) => from !== army.at) ?? [];
    const given = move?.orders.find(({ from }) => from === army.at);
    const select = Object.assign(document.createElement('select'), { id: `army-${army.seat}-${army.at}` });
    select.append(
      new Option(view.routed.length > 0 ? 'disband' : 'hold'),
      ...choices.map(({ type, to }) => new Option(`${type} ${to}`)),
    );
    select.selectedIndex = 1 + choices.findIndex(({ type, to }) => type === given?.type && to === given.to);
    select.onchange = () => choose({ orders: others.concat(choices[select.selectedIndex - 1] ?? []) });
    return make('label', 'field', make('span', '', `Army in ${army.at}`), select);
  });
}

function draw(element: HTMLElement, props: Props): void {
  const { view, players, choose, move } = props;
  const legend = players.map(({ seat, name }) =>
    make('span', `seat-${seat}`, `${view.countries[seat] ?? 'gone'}: ${name}`),
  );
  const phase = `${view.routed.length > 0 ? 'Retreats. ' : ''}Years left: ${view.yearsLeft}`;
  const stay = Object.assign(make('button', 'button', 'Give no orders'), { onclick: () => choose?.({ orders: [] }) });
  const orders = make('div', 'orders', ...ordersOf(props), choose && !move ? stay : '');
  const status = make('div', 'legend', make('b', '', phase), ...legend);
  element.replaceChildren(make('div', 'marches', status, mapOf(props), orders));
}

export default { marches: draw };

// Exporting the game lets the web app verify its replays.
export const games = [marches];
