import { humanize } from '../../app/format.ts';
import type { DescribeContext } from '../kit/board.ts';
import type { Field, Player } from './events.ts';
import { BURN, distance, endOf, FREE_STEPS, isWithin, type Plan, SPRINT_COST, type Step, trail } from './plan.ts';

/** What a walk does to its player, if no rival interferes. */
interface Forecast {
  burns: boolean;
  /** Set if the walk is fatal. */
  warning?: string;
}

export function forecastOf({ pips, nextSafe }: Field, me: Player, steps: Step[]): Forecast {
  const cells = trail(me, steps);
  const gained = pips.filter((pip) => cells.some((cell) => distance(pip, cell) === 0)).length;
  const hp = me.hp + gained - (steps.length > FREE_STEPS ? SPRINT_COST : 0);
  if (hp <= 0) return { burns: false, warning: 'This sprint will kill you' };
  const burns = !isWithin(endOf(me, steps), nextSafe);
  if (!burns || hp > BURN) return { burns };
  return { burns, warning: steps.length > 0 ? 'The grey will kill you there' : 'The grey will kill you if you stay' };
}

export function describePlan(
  { steps = [], attack }: Plan,
  { view, seat, name }: DescribeContext<'turn-royale'>,
): string {
  const walk = humanize(steps.join(', ') || 'stay') + (steps.length > FREE_STEPS ? ` (−${SPRINT_COST} HP)` : '');
  const plan = attack === undefined ? walk : `${walk}, then hit ${attack === 'any' ? 'anyone' : name(attack)}`;
  const me = view.players[seat ?? -1];
  const forecast = me && forecastOf(view, me, steps);
  if (forecast?.warning) return `${plan}. ${forecast.warning}`;
  return forecast?.burns ? `${plan}. The grey burns ${BURN} HP` : plan;
}
