import type { Moves } from '../../engine/game.ts';
import { living, type Player, SPRINT_COST, type Turn } from './board.ts';
import { keyOf, neighbour } from './grid.ts';
import { takePip } from './pips.ts';
import { type Bounce, type Cell, MAX_STEPS, type Plan } from './schemas.ts';

/** One player's attempt at one step. */
interface StepAttempt {
  player: Player;
  to: Cell;
  bounce?: Bounce;
}

export function takeSteps(turn: Turn, moves: Moves<Plan>): void {
  const everyone = living(turn.board);
  let walkers = everyone;
  for (let step = 1; step <= MAX_STEPS; step++) {
    const attempts: StepAttempt[] = [];
    for (const player of walkers) {
      const direction = moves.get(player.seat)?.steps?.[step - 1];
      if (!direction) continue;
      if (step === MAX_STEPS) payForSprint(turn, player);
      attempts.push({ player, to: neighbour(player, direction) });
    }
    markBounces(attempts, everyone);
    for (const attempt of attempts) carryOut(turn, attempt, step);
    walkers = attempts.filter(({ bounce }) => !bounce).map(({ player }) => player);
  }
}

function payForSprint({ events }: Turn, player: Player): void {
  player.hp -= SPRINT_COST;
  events.push({ type: 'sprint', seat: player.seat, cost: SPRINT_COST, hp: player.hp });
}

function markBounces(attempts: StepAttempt[], everyone: Player[]): void {
  const leaving = new Map(attempts.map((attempt) => [keyOf(attempt.player), attempt]));
  const entering = new Map<number, StepAttempt[]>();
  for (const attempt of attempts)
    entering.set(keyOf(attempt.to), [...(entering.get(keyOf(attempt.to)) ?? []), attempt]);

  for (const attempt of attempts) {
    const { player, to } = attempt;
    const oncoming = leaving.get(keyOf(to));
    const rivals = entering.get(keyOf(to)) ?? [];
    if (oncoming && keyOf(oncoming.to) === keyOf(player)) attempt.bounce = 'swap';
    else if (rivals.some((rival) => rival !== attempt && !outranks(player, rival.player))) attempt.bounce = 'contested';
  }

  const staying = everyone.filter((player) => {
    const attempt = leaving.get(keyOf(player));
    return !attempt || attempt.bounce;
  });
  // `staying` grows during the loop: a blocked player stays, and may block someone else.
  for (const occupant of staying) {
    for (const attempt of entering.get(keyOf(occupant)) ?? []) {
      if (attempt.bounce) continue;
      attempt.bounce = 'occupied';
      staying.push(attempt.player);
    }
  }
}

function outranks(player: Player, rival: Player): boolean {
  return player.rightOfWay === rival.rightOfWay ? player.hp > rival.hp : player.rightOfWay;
}

function carryOut(turn: Turn, { player, to, bounce }: StepAttempt, step: number): void {
  const { seat, x, y } = player;
  if (bounce) {
    turn.events.push({ type: 'bounce', seat, step, from: { x, y }, to, cause: bounce });
    return;
  }
  turn.events.push({ type: 'step', seat, step, from: { x, y }, to });
  player.x = to.x;
  player.y = to.y;
  takePip(turn, player, step);
}
