import type { Match, Schemas } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { formatDuration, formatList } from '../app/format.ts';
import { listPlayers, type SeatedPlayer } from '../app/player-names.ts';

export function describeClock({ schedule, turnSeconds, timeBank }: Match): string {
  const pace = schedule
    ? `Deadlines at ${formatList(schedule.times)}, ${schedule.timeZone}`
    : `${formatDuration(turnSeconds ?? 0)} a turn`;
  return timeBank ? `${pace}, and a bank of ${formatDuration(timeBank.seconds)}` : pace;
}

export function describeResult(
  { draw, winners, teams, ranks }: Schemas['Result'],
  players: SeatedPlayer[],
  seat: number | null,
): string {
  if (draw) {
    const first = players.map((player) => player.seat).filter((other) => ranks[other] === 1);
    const sharesDraw = seat === null ? first.length === players.length : ranks[seat] === 1;
    return sharesDraw ? 'A draw' : `${listPlayers(players, first, 3)} draw`;
  }
  if (seat !== null && winners.includes(seat)) return teams && winners.length > 1 ? 'Your team wins!' : 'You win!';
  if (winners.length === 0) return 'Defeat';
  return `${listPlayers(players, winners, Infinity)} ${winners.length === 1 ? 'wins' : 'win'}`;
}

/** Says who waits in the lobby of a rematch. */
export function describeOffer({ players, you }: Match): string {
  const seats = players.flatMap(({ seat, bot }) => (bot || seat === you?.seat ? [] : seat));
  return `${listPlayers(players, seats, 3)} ${seats.length === 1 ? 'asks' : 'ask'} for a rematch`;
}

/** Names a match in a notice: "Dice Combat with Ada and Sam". */
export function matchLabel({ game, players, you }: Match): string {
  const others = players.map(({ seat }) => seat).filter((seat) => seat !== you?.seat);
  return others.length > 0 ? `${gameName(game)} with ${listPlayers(players, others, 3)}` : gameName(game);
}

/** The other players whom the turn is seen to wait for. */
export function awaitedRivalsOf({ players, you }: Match): Match['players'] {
  const unready = players.filter(({ toMove, ready }) => toMove && !ready);
  const isAnyonePresent = players.some(({ bot, status, away }) => !bot && status === 'playing' && !away);
  return unready.filter(({ seat, away }) => seat !== you?.seat && !(away && isAnyonePresent));
}

export function mayMove({ status, players, you }: Match): boolean {
  return (
    (status === 'active' || status === 'paused') && players.some(({ seat, toMove }) => toMove && seat === you?.seat)
  );
}

export function isAwaited(match: Match): boolean {
  return mayMove(match) && !match.you?.ready;
}
