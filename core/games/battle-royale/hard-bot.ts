import type { BotTurn } from '../../engine/game.ts';
import { type OpponentModel, pickByWeight, solve } from '../mixed-strategy.ts';
import { afterRound, chooseRival, edge, type Player, rivalsOf, type Stance, stancesWith } from './bot.ts';
import type { Action, ArenaView, Options } from './schemas.ts';
import { nameWeapon, SWORD, type Weapon } from './weapons.ts';

type Side = Pick<Player, 'health' | 'fatigue' | 'weapon' | 'turnsLeft'>;

/** The lookahead: the next rounds against one rival, ignoring everyone else. */
interface Duel {
  options: Options;
  /** The card revealed in each round. */
  cards: (Weapon | null)[];
  /** The match's last round, counting the open round as 0. */
  lastRound: number;
}

const PLAIN = nameWeapon(SWORD, 'classic');

/** Each round of lookahead costs nine times as much. A duel in a crowd seldom lasts, so it gets fewer. */
const SEARCH = { roundsAhead: 2, roundsAheadInCrowd: 1, crowd: 10, deals: 3, solving: 100, solvingAhead: 12 };

/** Picks a rival, samples a few orders of the next cards, and plays the mix that does best against that rival. */
export function hard({ view, seat, options, dice }: BotTurn<Options, ArenaView>): Action {
  const me = view.players[seat];
  const rivals = rivalsOf(view, seat);
  if (!me || rivals.length === 0) return { type: 'defend' };
  const rival = chooseRival(me, rivals, dice);
  const deck = options.deck.map((kind) => ({ ...kind, name: '' }));
  const counts = deck.map(({ count }) => count);
  const draw = (): Weapon | null => (counts.some(Boolean) ? pickByWeight(deck, counts, dice) : null);
  const length = rivals.length < SEARCH.crowd ? SEARCH.roundsAhead : SEARCH.roundsAheadInCrowd;
  const deals = Array.from({ length: SEARCH.deals }, () => [view.revealed, ...Array.from({ length }, draw)]);
  const lastRound = options.maxRounds - view.round;
  const tables = deals.map((cards) => payoffsOf({ options, cards, lastRound }, me, rival, 0));
  const stances = stancesWith(view.revealed);
  const payoffs = stances.map((_, own) =>
    stances.map((_, theirs) => tables.reduce((sum, table) => sum + (table[own]?.[theirs] ?? 0), 0)),
  );
  const type = pickByWeight(stances, solve(payoffs, SEARCH.solving, modelOf(rival, view.revealed)).mix, dice);
  return type === 'attack' ? { type, target: rival.seat } : { type };
}

/** Most players attack, unless the card is clearly better than what they hold. The mix is in the order of `stancesWith`. */
function modelOf({ weapon }: Side, card: Weapon | null): OpponentModel {
  return { share: 0.5, mix: card && edge(card) > edge(weapon) + 1 ? [0.35, 0.05, 0.6] : [0.85, 0.15, 0] };
}

/** The payoff of each pair of moves, from 1 for a sure win to -1 for a sure loss. */
function payoffsOf(duel: Duel, me: Side, rival: Side, round: number): number[][] {
  const card = duel.cards[round] ?? null;
  function payoffOf(own: Stance, theirs: Stance): number {
    const [mine, their] = [afterRound(me, own, rival.weapon, theirs), afterRound(rival, theirs, me.weapon, own)];
    const [myMargin, theirMargin] = [mine.health - mine.fatigue, their.health - their.fatigue];
    if (myMargin <= 0 && theirMargin <= 0 && !duel.options.tiebreak) return 0;
    if (myMargin <= 0 || theirMargin <= 0 || round === duel.lastRound) return Math.sign(myMargin - theirMargin);
    const worthWith = (myCard: Weapon | null, theirCard: Weapon | null): number =>
      worthOf(duel, rested(duel, me, mine, myCard), rested(duel, rival, their, theirCard), round + 1);
    if (own === 'reach' && theirs === 'reach') return (worthWith(card, null) + worthWith(null, card)) / 2;
    return worthWith(own === 'reach' ? card : null, theirs === 'reach' ? card : null);
  }
  const stances = stancesWith(card);
  return stances.map((own) => stances.map((theirs) => payoffOf(own, theirs)));
}

function rested({ options }: Duel, before: Side, after: Pick<Side, 'health' | 'fatigue'>, taken: Weapon | null): Side {
  const [health, fatigue] = [after.health, Math.max(0, after.fatigue - options.recovery)];
  if (taken) return { health, fatigue, weapon: taken, turnsLeft: options.weaponTurns };
  const turnsLeft = (before.turnsLeft ?? 0) - 1;
  return turnsLeft > 0
    ? { health, fatigue, weapon: before.weapon, turnsLeft }
    : { health, fatigue, weapon: PLAIN, turnsLeft: null };
}

/** A position's value. Beyond the lookahead it is a heuristic, in which a lead counts more as health runs low. */
function worthOf(duel: Duel, me: Side, rival: Side, round: number): number {
  const card = duel.cards[round];
  if (card !== undefined)
    return solve(payoffsOf(duel, me, rival, round), SEARCH.solvingAhead, modelOf(rival, card)).worth;
  return Math.tanh((1.6 * (strengthOf(me) - strengthOf(rival))) / (me.health + rival.health + 4));
}

/** In points of health. */
function strengthOf({ health, fatigue, weapon, turnsLeft }: Side): number {
  return health - 0.4 * fatigue + 0.5 * Math.max(0, edge(weapon) - edge(PLAIN)) * Math.min(turnsLeft ?? 0, 3);
}
