import type { Seat } from '../../../core/engine/game.ts';
import { type Handover, isMaster, type Match, NOBODY } from './match.ts';
import type { Turn } from './turns.ts';

// Seats change hands and rules are upgraded, but the stored match never changes. Each turn records all such changes so
// far, and the ballot those of the open turn. So whoever has read the ballot and its last turn knows how things stand.

/** The match as `last` left it, and then the `pending` handovers of the open turn. */
export function currentMatch(match: Match, last: Turn | undefined, pending: Handover[] = []): Match {
  const started = asStarted(match);
  if (!last?.handovers && !last?.rules && pending.length === 0) return started;
  const handovers = [...(last?.handovers ?? []), ...pending];
  const playerIds = [...started.playerIds];
  for (const { seat, playerId } of handovers) playerIds[seat] = playerId;
  return { ...started, ...last?.rules, playerIds, handovers, asStarted: started };
}

export function asStarted(match: Match): Match {
  return match.asStarted ?? match;
}

/** The match on the rules that the turn's `state` belongs to. */
export function onRulesAfter(match: Match, turn: Turn): Match {
  const { rulesVersion, options } = turn.rules ?? asStarted(match);
  return rulesVersion === match.rulesVersion ? match : { ...match, rulesVersion, options };
}

/** The match on the rules that resolved the turn, for showing its moves and events. */
export function onRulesOf(match: Match, turn: Turn): Match {
  return turn.upgrade ? { ...match, rulesVersion: turn.upgrade.from } : onRulesAfter(match, turn);
}

/** The match on each version that it needs in order to go on. Its views show the last turn's moves and events too. */
export function rulesNeededBy(match: Match, last: Turn | undefined): Match[] {
  return last?.upgrade ? [match, onRulesOf(match, last)] : [match];
}

export interface Holder {
  playerId: string;
  fromTurn: number;
  /** Null for the one who has the seat now. */
  toTurn: number | null;
}

/** The people who have had a seat, oldest first. */
export function holdersOf(match: Match, seat: Seat): Holder[] {
  const first = { playerId: asStarted(match).playerIds[seat] ?? NOBODY, turn: 0 };
  const later = match.handovers?.filter((handover) => handover.seat === seat) ?? [];
  return [first, ...later]
    .filter(({ playerId }) => playerId !== NOBODY)
    .map(({ playerId, turn }, index, all) => {
      const next = all[index + 1];
      return { playerId, fromTurn: turn, toTurn: next ? next.turn - 1 : null };
    });
}

/** Who held a seat as a turn closed, or holds it now if the turn has not. */
export function holderIn(match: Match, seat: Seat, turn: number): string | undefined {
  return holdersOf(match, seat).findLast(({ fromTurn }) => fromTurn <= turn)?.playerId;
}

/** The seat that a player has or once had. Nobody ever has two. */
export function seatHeldBy(match: Match, playerId: string | undefined): Seat | null {
  const seat = playerId ? asStarted(match).playerIds.indexOf(playerId) : -1;
  return seat >= 0 ? seat : (match.handovers?.find((handover) => handover.playerId === playerId)?.seat ?? null);
}

/** Whether a player has or once had a seat, or is the game master. */
export function hasTakenPart(match: Match, playerId: string | undefined): boolean {
  return seatHeldBy(match, playerId) !== null || isMaster(match, playerId);
}

/** Everyone who has or once had a seat. */
export function everyHolderOf(match: Match): string[] {
  const later = match.handovers?.map(({ playerId }) => playerId) ?? [];
  return [...asStarted(match).playerIds, ...later].filter((playerId) => playerId !== NOBODY);
}

/** Whether the seat's player took it after `last` resolved, so that what `last` counts against the seat is not theirs. */
export function isNewcomer({ handovers = [] }: Match, last: Turn | undefined, seat: Seat): boolean {
  return handovers.some((handover) => handover.seat === seat && handover.turn > (last?.turn ?? 0));
}

/** The turns that the seat's player has missed in a row. */
export function missesOf(match: Match, last: Turn | undefined, seat: Seat): number {
  return isNewcomer(match, last, seat) ? 0 : (last?.missed[seat] ?? 0);
}
