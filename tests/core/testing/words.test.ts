import { expect, test } from 'vitest';
import { checkGame } from '../../../core/testing/index.ts';
import auction from '../../../examples/starter/game.ts';

test.each([
  ['a story that is no list', /describeTurn must return a list/, { describeTurn: () => 'Sold.' }],
  [
    'a story that forgets the set-up',
    /describeTurn threw TypeError/,
    { describeTurn: ({ before }) => [`${before.prizes}`] },
  ],
  ['a task that is no text', /describeTask must give text/, { describeTask: () => 7 }],
  ['a task that is random', /not deterministic/, { describeTask: () => `${Math.random()}` }],
  [
    'a label that names no seat',
    /describeMove must call nameOf with a seat/,
    { describeMove: (_, { nameOf }) => nameOf(99) },
  ],
  ['endings that are no sentences', /endings must give a sentence/, { endings: ['Sold out'] }],
  ['a misspelt member', /Did you mean describeTask/, { describeTasks: () => 'Bid.' }],
])('checkGame finds %s', (_, message, changes) => {
  expect(() => checkGame({ ...auction, ...changes })).toThrow(message);
});

test('checkGame finds a task that tells a secret which it got from outside the view', () => {
  let purses;
  const leaky = {
    ...auction,
    view(state, viewer) {
      purses = state.purses;
      return auction.view(state, viewer);
    },
    describeTask: () => `Beat ${purses}.`,
  };
  const secret = {
    name: 'purses',
    state: (state, viewer) => ({
      ...state,
      purses: state.purses.map((purse, seat) => purse + Number(seat !== viewer)),
    }),
  };
  expect(() => checkGame(leaky, { secrets: [secret] })).toThrow('describeTask leaks "purses"');
});
