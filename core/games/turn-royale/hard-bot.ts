import type { BotTurn, Seat } from '../../engine/game.ts';
import { pickByWeight, solve } from '../mixed-strategy.ts';
import { BURN, type Player, SPRINT_COST, type Turn } from './board.ts';
import { centreOf, normal, type PlayerView } from './bot.ts';
import { damageOf, EVEN_BLOW } from './colors.ts';
import { distance, isInside, keyOf } from './grid.ts';
import { pathsOf } from './moves.ts';
import { type BoardView, type Direction, MAX_STEPS, type Options, type Plan } from './schemas.ts';
import { takeSteps } from './steps.ts';
import { landAttacks } from './turn.ts';

/** Limits on the search. All bots share one time limit for the turn, perhaps on a cold Lambda. */
const SEARCH = { plans: 16, plansInCrowd: 6, crowd: 30, neighbours: 4, solving: 60 };

/**
 * Plays its likeliest plans against those of the nearest rival by the real rules, and picks from the mix that does best.
 * The other neighbours are taken to play as the normal bot does, and so is the rival half of the time.
 */
export function hard(turn: BotTurn<Options, BoardView>): Plan {
  const { view, seat, options, dice } = turn;
  const me = view.players[seat];
  if (!me) return {};
  const others = view.players.filter((other) => other.alive && other !== me);
  const [rival, ...bystanders] = others.sort((a, b) => distance(me, a) - distance(me, b)).slice(0, SEARCH.neighbours);
  if (!rival) return {};
  const guess = (other: PlayerView): Plan => normal({ ...turn, seat: other.seat });
  const guesses = bystanders.map((other): [Seat, Plan] => [other.seat, guess(other)]);
  const involved = [me, rival, ...bystanders];
  const pips = view.pips.filter((pip) => involved.some((player) => distance(player, pip) <= MAX_STEPS));

  function worthAfter(moves: Map<Seat, Plan>): number {
    const players = involved.map(
      ({ seat, x, y, hp, color, rightOfWay }): Player => ({ seat, x, y, hp, color, rightOfWay, outAt: null }),
    );
    const board = { rules: options, size: view.size, turn: 1, players, pips: [...pips] };
    const trial: Turn = { board, dice, events: [] };
    takeSteps(trial, moves);
    landAttacks(trial, moves);
    const [self, ...rest] = players as [Player, ...Player[]];
    return rest.reduce((sum, other) => sum + prospectOf(turn, self, other, others.length > 1), 0) / rest.length;
  }

  const most = others.length < SEARCH.crowd ? SEARCH.plans : SEARCH.plansInCrowd;
  const mine = plansOf(view, me, rival).slice(0, most);
  const theirs = [guess(rival), ...plansOf(view, rival, me).slice(0, most)];
  const payoffs = mine.map((own) =>
    theirs.map((answer) => worthAfter(new Map([[seat, own], [rival.seat, answer], ...guesses]))),
  );
  const model = { mix: theirs.map((_, index) => Number(index === 0)), share: 0.5 };
  return pickByWeight(mine, solve(payoffs, SEARCH.solving, model).mix, dice);
}

/** The best way to each cell and colour, as if nobody were in the way. The most promising come first. */
function plansOf(view: BoardView, player: PlayerView, enemy: PlayerView): Plan[] {
  const near = view.pips.filter((pip) => distance(pip, player) <= MAX_STEPS);
  const best = new Map<string, { steps: Direction[]; worth: number }>();
  for (const { steps, cells, end } of pathsOf(player, view.size)) {
    const taken = [...new Set(cells.flatMap((cell) => near.filter((pip) => distance(pip, cell) === 0)))];
    const color = taken.at(-1)?.color ?? player.color;
    const cost = (steps.length === MAX_STEPS ? SPRINT_COST : 0) + (isInside(end, view.nextSafe) ? 0 : BURN);
    const worth = taken.length - cost - distance(end, centreOf(view)) + (damageOf(color, enemy.color) - EVEN_BLOW) / 2;
    const key = `${keyOf(end)} ${color}`;
    if (worth > (best.get(key)?.worth ?? -Infinity)) best.set(key, { steps, worth });
  }
  return [...best.values()].sort((a, b) => b.worth - a.worth).map(({ steps }) => ({ steps, attack: 'any' }));
}

/** From 1 if the bot will outlive the rival to -1 for the reverse, by the hits each could take at the centre. */
function prospectOf(
  { view, options }: BotTurn<Options, BoardView>,
  me: Player,
  rival: Player,
  inCrowd: boolean,
): number {
  const burnt = (player: Player): number => player.hp - (isInside(player, view.nextSafe) ? 0 : BURN);
  const [mine, theirs] = me.hp <= 0 || rival.hp <= 0 ? [me.hp, rival.hp] : [burnt(me), burnt(rival)];
  // With other rivals left, dying is a loss even if this rival dies too.
  if (mine <= 0 && inCrowd) return -2;
  if (mine <= 0 && theirs <= 0 && !options.tiebreak) return 0;
  if (mine <= 0 || theirs <= 0) return Math.sign(mine - theirs);

  const centre = centreOf(view);
  const turnsLeft = (centre.x - view.nextSafe.min) * options.shrinkEvery;
  const [myWay, theirWay] = [distance(me, centre), distance(rival, centre)];
  const race = theirWay - myWay;
  const hold =
    myWay * theirWay === 0 ? Math.sign(race) : 0.8 * Math.tanh(0.8 * (race + 0.3 * Math.sign(mine - theirs)));
  // The bot's advantage, in HP a turn. A colour counts for less while there is time to change it.
  const edge = (0.6 * (damageOf(me.color, rival.color) - EVEN_BLOW)) / (1 + 0.3 * turnsLeft) + (hold * BURN) / 2;
  const lifeOf = (hp: number, way: number, saved: number): number =>
    (Math.max(0.5, hp - 0.5 * Math.max(0, way - turnsLeft)) + 2) / (EVEN_BLOW + BURN / 2 - saved);
  return Math.tanh(2 * Math.log(lifeOf(mine, myWay, edge) / lifeOf(theirs, theirWay, -edge)));
}
