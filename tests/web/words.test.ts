import { expect, test } from 'vitest';
import { endpoints } from '../../functions/entry/api/endpoints.ts';
import { describeDeliveryFailure, ERROR_MESSAGES, FIELD_MESSAGES } from '../../web/app/error-messages.ts';
import { displayInitial, displayName } from '../../web/app/player-names.ts';
import { walkTo } from '../../web/boards/turn-royale/plan.ts';

test("every code that a route can give has a player's words", () => {
  const codes = endpoints.flatMap(({ errors = [] }) => errors.map(({ code }) => code));
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !ERROR_MESSAGES[code])).toEqual([]);
  const reasons = ['ECONNRESET', 'EENVELOPE', 'EAUTH', 'NOT_PUBLIC_HTTPS', 'MessageRejected'].map(
    describeDeliveryFailure,
  );
  for (const words of [...Object.values(ERROR_MESSAGES), ...Object.values(FIELD_MESSAGES), ...reasons]) {
    expect(words).not.toMatch(/\/v1|[A-Z]{3}|[a-z][A-Z]|Expected/);
  }
});

test('players who look alike are told apart by their seats, and a long name is cut', () => {
  const players = ['Sam', 'Bo', 'sam ', 'Sue', 'W'.repeat(64)].map((name, seat) => ({ seat, name }));
  expect(players.map(({ seat }) => displayInitial(players, seat))).toEqual(['S1', 'B', 'S3', 'S4', 'W']);
  expect([0, 1, 3].map((seat) => displayName(players, seat))).toEqual(['Sam (1)', 'Bo', 'Sue']);
  expect(displayName(players, 4)).toContain(`${'W'.repeat(31)}…`);
});

test('in Turn Royale, a tap sprints only to a cell that two steps cannot reach', () => {
  const [field, me] = [
    { size: 11, players: [] },
    { x: 5, y: 5, hp: 10 },
  ];
  expect(walkTo(field, me, ['down', 'right'], { x: 6, y: 5 })).toEqual(['right']);
  expect(walkTo(field, me, ['down', 'right'], { x: 7, y: 6 })).toEqual(['down', 'right', 'right']);
});
