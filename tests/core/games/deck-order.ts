/** The secret of Battle Royale, as `checkGame` takes it. */
export const deckOrder = {
  name: 'the order of the deck',
  state: (arena, _viewer, dice) => ({ ...arena, deck: dice.shuffle(arena.deck) }),
};
