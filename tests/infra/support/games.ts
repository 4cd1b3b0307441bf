// An operator's own games file.

import { defineGame } from 'turnseal/core';
import { words } from '../../support/games.ts';

export default defineGame({
  ...words,
  view: ({ said }) => (said.flat().includes('grow') ? '€'.repeat(50_000) : { said }),
  resolve(state, moves) {
    const said = [...moves.values()].map(({ say }) => say);
    if (said.includes('boom')) throw new RangeError(`Cannot resolve ${said}`);
    return words.resolve(state, moves);
  },
});
