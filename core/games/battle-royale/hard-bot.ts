import type { BotTurn } from '../../engine/game.ts';
import { type Hunch, pickByWeight, solve } from '../mixing.ts';
import { afterRound, chooseRival, edge, type Player, rivalsOf, type Stance, stancesWith } from './bot.ts';
import type { Action, ArenaView, Options } from './schemas.ts';
import { nameWeapon, SWORD, type Weapon } from './weapons.ts';

type Side = Pick<Player, 'health' | 'fatigue' | 'weapon' | 'turnsLeft'>;

/** The rounds that are looked at, as if nobody else were in the arena. */
interface Duel {
  options: Options;
  /** What is turned up in each of them. */
  cards: (Weapon | null)[];
  /** Counted from the open round, as 0. */
  lastRound: number;
}

const PLAIN = nameWeapon(SWORD, 'classic');

/** Each round ahead is nine times the work, and in a crowd the duel seldom goes on that long. */
const WORK = { roundsAhead: 2, roundsAheadInCrowd: 1, crowd: 10, deals: 3, solving: 100, solvingAhead: 12 };

/** Picks a rival, deals the next cards a few ways, and plays the mix that does best over the next rounds against them. */
export function hard({ view, seat, options, dice }: BotTurn<Options, ArenaView>): Action {
  const me = view.players[seat];
  const rivals = rivalsOf(view, seat);
  if (!me || rivals.length === 0) return { type: 'defend' };
  const rival = chooseRival(me, rivals, dice);
  const deck = options.deck.map((kind) => ({ ...kind, name: '' }));
  const counts = deck.map(({ count }) => count);
  const draw = (): Weapon | null => (counts.some(Boolean) ? pickByWeight(deck, counts, dice) : null);
  const length = rivals.length < WORK.crowd ? WORK.roundsAhead : WORK.roundsAheadInCrowd;
  const deals = Array.from({ length: WORK.deals }, () => [view.revealed, ...Array.from({ length }, draw)]);
  const lastRound = options.maxRounds - view.round;
  const tables = deals.map((cards) => payoffsOf({ options, cards, lastRound }, me, rival, 0));
  const stances = stancesWith(view.revealed);
  const payoffs = stances.map((_, own) =>
    stances.map((_, theirs) => tables.reduce((sum, table) => sum + (table[own]?.[theirs] ?? 0), 0)),
  );
  const type = pickByWeight(stances, solve(payoffs, WORK.solving, hunchOf(rival, view.revealed)).mix, dice);
  return type === 'attack' ? { type, target: rival.seat } : { type };
}

/** Most players attack, unless the card is clearly better than what they hold. The mix is in the order of `stancesWith`. */
function hunchOf({ weapon }: Side, card: Weapon | null): Hunch {
  return { share: 0.5, mix: card && edge(card) > edge(weapon) + 1 ? [0.35, 0.05, 0.6] : [0.85, 0.15, 0] };
}

/** From 1 for a sure win to -1 for a sure loss. */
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

/** Past the last card that was dealt it is a guess, in which a lead counts for more as the end nears. */
function worthOf(duel: Duel, me: Side, rival: Side, round: number): number {
  const card = duel.cards[round];
  if (card !== undefined)
    return solve(payoffsOf(duel, me, rival, round), WORK.solvingAhead, hunchOf(rival, card)).worth;
  return Math.tanh((1.6 * (strengthOf(me) - strengthOf(rival))) / (me.health + rival.health + 4));
}

/** In points of health. */
function strengthOf({ health, fatigue, weapon, turnsLeft }: Side): number {
  return health - 0.4 * fatigue + 0.5 * Math.max(0, edge(weapon) - edge(PLAIN)) * Math.min(turnsLeft ?? 0, 3);
}
