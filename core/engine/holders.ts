import type { Seat } from './game.ts';
import type { Replay } from './record.ts';

// Checks that what a replay says of who held each seat agrees with itself, and with the match.

type Players = Replay['players'];

/** A seat's holders follow each other from the start with no gap and no overlap, and the last is its player. */
export function checkHolders(players: Players): void {
  for (const { seat, playerId, bot, holders } of players) {
    if (!holders) continue;
    const fault = (why: string): Error => new Error(`the holders of seat ${seat} ${why}.`);
    if (bot) throw fault("are listed, though it is a bot's");
    const last = holders.at(-1);
    if (last?.toTurn !== null || last.playerId !== playerId) throw fault('must end with its player, who has no toTurn');
    // A seat that was empty at the set-up got its first player in turn 1.
    let next = holders[0]?.fromTurn === 1 ? 1 : 0;
    for (const { fromTurn, toTurn } of holders) {
      if (fromTurn !== next || (toTurn !== null && toTurn < fromTurn - 1))
        throw fault('must follow each other from the start, with no gap and no overlap');
      next = (toTurn ?? Number.NaN) + 1;
    }
    const others = players.filter((other) => other.seat !== seat).flatMap(idsOf);
    if (holders.some((holder) => holder.playerId !== null && others.includes(holder.playerId)))
      throw fault('include a player of another seat');
  }
}

function idsOf({ playerId, holders }: Players[number]): (string | null)[] {
  return holders?.map((holder) => holder.playerId) ?? [playerId];
}

/** Only a seat that is still in the match can change hands. */
export function checkHandovers(players: Players, turn: number, playing: readonly Seat[]): void {
  for (const { seat, holders } of players) {
    if (holders?.slice(1).some(({ fromTurn }) => fromTurn === turn) && !playing.includes(seat))
      throw new Error(`seat ${seat} changes hands, but was not playing.`);
  }
}

export function checkVacancies(players: Players, vacant: readonly Seat[], playing: readonly Seat[]): void {
  const wrong = vacant.find((seat) => !playing.includes(seat) || players[seat]?.bot);
  if (wrong !== undefined) throw new Error(`seat ${wrong} is vacant, but was a bot's or not playing.`);
}

export function checkHoldersAtEnd(players: Players, lastTurn: number): void {
  for (const { seat, holders } of players) {
    const late = holders?.find(({ fromTurn }) => fromTurn > lastTurn);
    if (late) throw new Error(`the match has ended, but seat ${seat} changes hands in turn ${late.fromTurn}.`);
  }
}
