// Who held which seat, as a finished match or its replay says.

export function holdersOf({ playerId, holders }) {
  return holders ?? [{ playerId, fromTurn: 0, toTurn: null }];
}

/** Who held the seat as the turn closed. */
export function holderIn(player, turn) {
  return holdersOf(player).findLast(({ fromTurn }) => fromTurn <= turn)?.playerId;
}

export function seatHeldBy(players, playerId) {
  return players.find((player) => playerId && holdersOf(player).some((holder) => holder.playerId === playerId))?.seat;
}

export function hasChangedHands({ players }, turn) {
  return players.some(({ holders }) => holders?.slice(1).some(({ fromTurn }) => fromTurn === turn));
}
