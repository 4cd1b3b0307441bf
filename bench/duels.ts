import { botMove } from '../core/engine/bots.ts';
import type { BotLevel, Game, Seat } from '../core/engine/game.ts';
import { playTurn, setUp } from '../core/engine/turn.ts';
import type { Action, ArenaView } from '../core/games/battle-royale/schemas.ts';
import { affordable } from '../core/games/dice-combat/moves.ts';
import type { Action as CombatAction, CombatView } from '../core/games/dice-combat/schemas.ts';
import { centreOf } from '../core/games/turn-royale/bot.ts';
import { distance } from '../core/games/turn-royale/grid.ts';
import { pathsOf } from '../core/games/turn-royale/moves.ts';
import type { BoardView, Cell, Plan } from '../core/games/turn-royale/schemas.ts';
import { matchSeed } from '../core/simulation/seed.ts';

export type Strategy = (view: never, seat: Seat) => unknown;

const attack = (seat: Seat): Action => ({ type: 'attack', target: 1 - seat });

/** Walks as near to the goal as `most` steps allow, and attacks anyone in reach. */
function towards(view: BoardView, seat: Seat, goal: Cell | undefined, most = 2): Plan {
  const me = view.players[seat];
  const paths = me && goal ? pathsOf(me, view.size).filter(({ steps }) => steps.length <= most) : [];
  return {
    steps: paths.sort((a, b) => distance(a.end, goal ?? a.end) - distance(b.end, goal ?? b.end))[0]?.steps,
    attack: 'any',
  };
}

function wearing(outfit: Omit<Extract<CombatAction, { type: 'equip' }>, 'type'>, casts = false): Strategy {
  return (view: CombatView, seat) => {
    const spell = casts ? affordable(view.fighters[seat]?.mana ?? 0).at(-1) : undefined;
    return view.phase === 'equip' ? { type: 'equip', ...outfit } : spell ? { type: 'cast', spell } : { type: 'strike' };
  };
}

/** Simple strategies that a player might adopt after a few matches. */
export const ONE_LINERS: Record<string, Record<string, Strategy>> = {
  'battle-royale': {
    'always attack': (_, seat) => attack(seat),
    'always defend': () => ({ type: 'defend' }),
    'take a good weapon, then attack': ({ revealed, players }: ArenaView, seat) =>
      players[seat]?.turnsLeft === null && (revealed?.attack ?? 0) >= 5 ? { type: 'reach' } : attack(seat),
    'attack unless tired': ({ players }: ArenaView, seat) =>
      (players[seat]?.fatigue ?? 0) > 2 ? { type: 'defend' } : attack(seat),
  },
  'turn-royale': {
    'walk to the centre': (view: BoardView, seat) => towards(view, seat, centreOf(view)),
    'sprint to the centre': (view: BoardView, seat) => towards(view, seat, centreOf(view), 3),
    'chase the rival': (view: BoardView, seat) => towards(view, seat, view.players[1 - seat]),
  },
  'dice-combat': {
    'longsword, always strike': wearing({ weapon: 'longsword', armour: 'leather' }),
    'spear, always strike': wearing({ weapon: 'spear', armour: 'leather' }),
    'staff, dearest spell': wearing({ weapon: 'storm-staff', armour: 'light-leather' }, true),
  },
};

/** The share of the decided duels that a bot wins. Each seed is played from both seats. */
export function shareOfDuels(game: Game, botLevel: BotLevel, rival: BotLevel | Strategy, duels: number): number {
  const options = game.schemas.options.parse({});
  let [won, decided] = [0, 0];
  for (let duel = 0; duel < duels; duel++) {
    const scenario = { game, options, seats: 2, seed: matchSeed('duels', Math.floor(duel / 2)), botLevel };
    const [seat, other] = [duel % 2, 1 - (duel % 2)];
    let last = setUp(scenario);
    for (let turn = 1; !last.result; turn++) {
      const { state } = last;
      const move =
        typeof rival === 'string'
          ? botMove({ ...scenario, botLevel: rival }, state, other, turn)
          : rival(game.view(state, other) as never, other);
      last = playTurn(scenario, state, { turn, sealed: new Map([[other, move]]), bots: [seat] });
    }
    decided += last.result.winners.length;
    won += Number(last.result.winners.includes(seat));
  }
  return won / decided;
}
