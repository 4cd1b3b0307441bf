import type { Dice } from '../../engine/dice.ts';
import type { Moves, Resolved, Seat } from '../../engine/game.ts';
import { addDamageDealt } from '../tiebreak.ts';
import { type Board, BURN, living, type Player, resultOf, safeSquare, type Turn } from './board.ts';
import { damageOf } from './colors.ts';
import { distance, isInside } from './grid.ts';
import { spawnPips } from './pips.ts';
import type { BoardEvent, Plan } from './schemas.ts';
import { takeSteps } from './steps.ts';

/**
 * No turn cap is needed. Once only the centre is safe, at most one pip spawns in a turn and at least one player
 * burns for two, so the HP on the board run out.
 */
export function resolveTurn(before: Board, moves: Moves<Plan>, dice: Dice): Resolved<Board, BoardEvent> {
  const turn = beginTurn(before, dice);
  takeSteps(turn, moves);
  landAttacks(turn, moves);
  if (before.dealt) turn.board.dealt = addDamageDealt(before.dealt, turn.events);
  removeTheDead(turn, 'wounds');
  if (!resultOf(turn.board)) openNextTurn(turn);
  return { state: turn.board, events: turn.events };
}

export function removePlayers(before: Board, seats: readonly Seat[], dice: Dice): Resolved<Board, BoardEvent> {
  const { board } = beginTurn(before, dice);
  const leaving = living(board).filter(({ seat }) => seats.includes(seat));
  putOut(board, leaving);
  return { state: board, events: leaving.map(({ seat }) => ({ type: 'removed', seat })) };
}

function beginTurn(before: Board, dice: Dice): Turn {
  const board = { ...before, players: before.players.map((player) => ({ ...player })), pips: [...before.pips] };
  return { board, dice, events: [] };
}

export function landAttacks({ board, dice, events }: Turn, moves: Moves<Plan>): void {
  const players = living(board);
  for (const attacker of players) {
    const aim = moves.get(attacker.seat)?.attack;
    if (aim === undefined) continue;
    const inReach = players.filter((other) => (aim === 'any' || aim === other.seat) && distance(attacker, other) === 1);
    if (inReach.length === 0) {
      events.push({ type: 'miss', seat: attacker.seat, target: aim === 'any' ? null : aim });
      continue;
    }
    const target = dice.pick(inReach);
    const damage = damageOf(attacker.color, target.color);
    target.hp -= damage;
    events.push({ type: 'hit', seat: attacker.seat, target: target.seat, damage });
  }
}

function removeTheDead({ board, events }: Turn, cause: 'wounds' | 'burn'): void {
  const dead = living(board).filter(({ hp }) => hp <= 0);
  putOut(board, dead);
  for (const { seat } of dead) events.push({ type: 'death', seat, cause });
}

function putOut(board: Board, players: Player[]): void {
  const outSoFar = board.players.length - living(board).length;
  for (const player of players) player.outAt = outSoFar;
}

function openNextTurn(turn: Turn): void {
  shrink(turn);
  burnOutsideSafeSquare(turn);
  removeTheDead(turn, 'burn');
  if (!resultOf(turn.board)) spawnPips(turn, turn.board.rules.pipsPerTurn);
}

function shrink({ board, events }: Turn): void {
  const before = safeSquare(board, board.turn);
  board.turn += 1;
  const safe = safeSquare(board, board.turn);
  if (safe.min !== before.min) events.push({ type: 'shrink', safe });
}

function burnOutsideSafeSquare({ board, events }: Turn): void {
  const safe = safeSquare(board, board.turn);
  for (const player of living(board)) {
    if (isInside(player, safe)) continue;
    player.hp -= BURN;
    events.push({ type: 'burn', seat: player.seat, damage: BURN, hp: player.hp });
  }
}
