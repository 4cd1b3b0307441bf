import { test } from 'node:test';
import { checkGame } from 'turnseal/testing';
import game from './game.ts';

test('the rules keep their contract, and their secrets', () => {
  checkGame(game, {
    secrets: [
      {
        name: "the others' purses",
        state: (state, viewer) => ({
          ...state,
          purses: state.purses.map((purse, seat) => (seat === viewer ? purse : purse + 1)),
        }),
      },
    ],
  });
});
