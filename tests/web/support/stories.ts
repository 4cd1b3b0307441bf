import { seededDice } from '../../../core/engine/dice.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { describeEnding as describeArenaEnding } from '../../../web/boards/battle-royale/ending.ts';
import * as arenaEvents from '../../../web/boards/battle-royale/events.ts';
import * as arenaStory from '../../../web/boards/battle-royale/story.ts';
import * as combatEvents from '../../../web/boards/dice-combat/events.ts';
import * as combatStory from '../../../web/boards/dice-combat/story.ts';
import { scenesOf } from '../../../web/boards/kit/scenes.ts';
import { describeEnding as describeFieldEnding } from '../../../web/boards/turn-royale/ending.ts';
import * as fieldEvents from '../../../web/boards/turn-royale/events.ts';
import * as fieldStory from '../../../web/boards/turn-royale/story.ts';

// The parts of each board that need no browser.
export const arena = { ...arenaEvents, ...arenaStory, describeEnding: describeArenaEnding };
export const field = { ...fieldEvents, ...fieldStory, describeEnding: describeFieldEnding };
export const combat = { ...combatEvents, ...combatStory };

/** Seat 3 is "P3". */
export const name = (seat) => `P${seat}`;

/**
 * Plays seeded matches on the engine, and yields each turn as a board tells it. Bots and random moves are mixed with
 * missed turns and resignations. `lineOf(event)` is the board's sentence for an event of the turn.
 */
export function* toldTurns(game, board, { seats, matches, options: given = {} }) {
  const options = game.schemas.options.parse(given);
  const players = Array.from({ length: seats }, (_, seat) => ({ seat, name: name(seat), bot: false }));
  for (let index = 0; index < matches; index++) {
    const scenario = { game, options, seats, seed: index.toString(16).padStart(64, '0') };
    const dice = seededDice('ab'.repeat(32), index);
    const publish = (played, turn) => ({ ...played, turn, state: game.view(played.state, null) });
    let played = setUp(scenario);
    const history = [...played.events];
    for (let n = 1; !played.result; n++) {
      const before = publish(played, n - 1);
      played = playTurn(scenario, played.state, { turn: n, ...randomOrders(game, played, dice) });
      history.push(...played.events);
      const turn = publish(played, n);
      const told = new Map();
      const describeEvent = (event, context) => told.set(event, board.describeEvent(event, context)).get(event);
      const lines = scenesOf({ ...board, describeEvent }, players, turn, before).flatMap((scene) => scene.lines);
      yield {
        before: before.state,
        turn,
        lines,
        lineOf: (event) => told.get(event),
        options,
        history,
        dealt: played.state.dealt,
      };
    }
  }
}

function randomOrders(game, { state, toMove }, dice) {
  const orders = { sealed: new Map(), bots: [], removed: [] };
  for (const seat of toMove) {
    const roll = dice.roll(100);
    if (roll <= 2) orders.removed.push({ seat, reason: 'resigned' });
    else if (roll <= 30) orders.sealed.set(seat, dice.pick([...game.legalMoves(state, seat)]));
    else if (roll <= 92) orders.bots.push(seat);
  }
  return orders;
}

/** The numbers in a sentence, apart from those in names. */
export function numbersIn(text) {
  return (text.match(/(?<![P\d])−?\d+/g) ?? []).map((number) => Number(number.replace('−', '-')));
}
