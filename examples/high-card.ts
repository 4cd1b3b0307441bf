import { defineGame, rankByScore, seat, z } from 'turnseal/core';

interface Table {
  hands: number[][];
  /** Null once a player has left. */
  points: (number | null)[];
}

const card = z.int().min(1).max(9);
const seatsAt = (table: Table) => table.points.flatMap((points, seat) => (points === null ? [] : [seat]));
const handOf = (table: Table, seat: number) => table.hands[seat] ?? [];

export default defineGame({
  id: 'high-card',
  rulesVersion: 1,
  name: 'High Card',
  description: 'Everyone plays a card at once. The highest that nobody matched scores them all.',
  seats: { min: 2, max: 6 },
  turnSeconds: 60,
  schemas: {
    options: z.object({ handSize: z.int().min(1).max(9).default(5) }),
    move: z.object({ card }),
    view: z.object({ hand: z.array(card), points: z.array(z.int().nullable()) }),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('deal'), seat, hand: z.array(card) }),
      z.object({ type: z.literal('score'), seat, points: z.int() }),
    ]),
  },

  setup({ handSize }, seats, dice) {
    const hands = Array.from({ length: seats }, () => dice.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, handSize));
    const state: Table = { hands, points: hands.map(() => 0) };
    return { state, events: hands.map((hand, seat) => ({ type: 'deal' as const, seat, hand })) };
  },
  playing: seatsAt,
  legalMoves: (table, seat) => handOf(table, seat).map((card) => ({ card })),
  whyIllegal: (table, seat, { card }) => (handOf(table, seat).includes(card) ? undefined : `You hold no ${card}.`),
  defaultMove: (table, seat) => ({ card: Math.min(...handOf(table, seat)) }),

  remove(table, seats) {
    const points = table.points.map((points, seat) => (seats.includes(seat) ? null : points));
    return { state: { ...table, points }, events: [] };
  },
  resolve(table, moves) {
    const cards = [...moves.values()].map(({ card }) => card);
    const best = Math.max(...cards.filter((card) => cards.indexOf(card) === cards.lastIndexOf(card)));
    const winner = [...moves].find(([, { card }]) => card === best)?.[0];
    const pot = cards.reduce((sum, card) => sum + card, 0);
    const state = {
      hands: table.hands.map((hand, seat) => hand.filter((card) => card !== moves.get(seat)?.card)),
      points: table.points.map((points, seat) => (seat === winner ? (points ?? 0) + pot : points)),
    };
    return { state, events: winner === undefined ? [] : [{ type: 'score' as const, seat: winner, points: pot }] };
  },
  result(table) {
    const seats = seatsAt(table);
    if (seats.length > 1 && seats.every((seat) => handOf(table, seat).length > 0)) return null;
    // Whoever left with more cards in hand left sooner, and ranks lower.
    const scores = table.points.map((points, seat) => points ?? -handOf(table, seat).length);
    return rankByScore(scores, seats.length > 1 ? 'most-points' : 'others-left');
  },

  view: (table, viewer) => ({ hand: viewer === null ? [] : handOf(table, viewer), points: table.points }),
  viewEvent: (event, viewer) => (event.type === 'deal' && event.seat !== viewer ? null : event),
  describeTurn({ moves, events, nameOf }) {
    const played = moves.map(({ seat, move }) => `${nameOf(seat)} played ${move?.card}.`);
    const told = events.flatMap((event) => {
      if (event.type === 'deal') return `${nameOf(event.seat)} was dealt ${event.hand.join(', ')}.`;
      return event.type === 'score' ? `${nameOf(event.seat)} scored ${event.points}.` : [];
    });
    return [...(played.length > 0 && told.length === 0 ? ['Nobody scored.'] : told), ...played];
  },
});
