import type { Match, Schemas } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { formatDuration, formatList, humanize, isolate, pluralize, WEEKDAYS } from '../app/format.ts';
import { listPlayers, type SeatedPlayer } from '../app/player-names.ts';
import { missingPlayersOf } from '../app/seating.ts';

export function describeClock({ schedule, turnSeconds, timeBank }: Match): string {
  const pace = schedule ? describeSchedule(schedule) : `${formatDuration(turnSeconds ?? 0)} a turn`;
  return timeBank ? `${pace}, and a bank of ${formatDuration(timeBank.seconds)}` : pace;
}

function describeSchedule({ days, times, timeZone }: NonNullable<Match['schedule']>): string {
  const names = WEEKDAYS.filter((day) => days?.includes(day) ?? true).map(humanize);
  const onDays = names.length < WEEKDAYS.length ? ` on ${formatList(names)}` : '';
  return `Deadlines${onDays} at ${formatList(times)}, ${timeZone}`;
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

/** "Waiting for 2 more players", in a match that started with empty seats. Undefined once they are all taken. */
export function describeMissing(match: Match): string | undefined {
  const missing = missingPlayersOf(match);
  return missing > 0 ? `Waiting for ${pluralize(missing, 'more player')}` : undefined;
}

/** Undefined if no seat is held. */
export function describeHeldSeats({ heldSeats }: Match): string | undefined {
  if (heldSeats === 0) return undefined;
  return heldSeats === 1 ? 'A seat is held for an invited player.' : `${heldSeats} seats are held for invited players.`;
}

/** A match's title, or else the name of its game. */
export function matchName({ title, game }: Match): string {
  return title === null ? gameName(game) : isolate(title);
}

/** The seats of everyone but the viewer. One that is empty, or whose player is deleted, is left out. */
export function otherSeatsOf({ players, you }: Match): number[] {
  return players.flatMap(({ seat, name }) => (seat === you?.seat || name === null ? [] : seat));
}

/** Names a match in a notice: its title, or "Dice Combat with Ada and Sam". */
export function matchLabel(match: Match): string {
  const { game, players, title } = match;
  if (title !== null) return matchName(match);
  const others = otherSeatsOf(match);
  return others.length > 0 ? `${gameName(game)} with ${listPlayers(players, others, 3)}` : gameName(game);
}

/** The other players whom the turn is seen to wait for. */
export function awaitedRivalsOf({ players, you }: Match): Match['players'] {
  const unready = players.filter(({ toMove, ready }) => toMove && !ready);
  const isAnyonePresent = players.some(({ bot, status, away }) => !bot && status === 'playing' && !away);
  const awaited = unready.filter(({ away }) => !(away && isAnyonePresent));
  // A turn need not wait for a vacant seat. That it does shows only when it waits for nobody else.
  const isOnlyVacant = awaited.every(({ vacant }) => vacant);
  return awaited.filter(({ seat, vacant }) => seat !== you?.seat && (isOnlyVacant || !vacant));
}

export function mayMove({ status, heldUntil, players, you }: Match): boolean {
  const isOpen = (status === 'active' || status === 'paused') && !heldUntil;
  return isOpen && players.some(({ seat, toMove }) => toMove && seat === you?.seat);
}

export function isAwaited(match: Match): boolean {
  return mayMove(match) && !match.you?.ready;
}
