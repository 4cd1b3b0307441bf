import { z } from 'zod';
import type { Seat } from '../../../core/engine/game.ts';
import { reportOf } from '../../../core/engine/report.ts';
import { beforeUpgrade } from '../../../core/engine/upgrade.ts';
import type { Needs } from '../../platform/services.ts';
import { onRulesAfter, onRulesOf } from '../record/current.ts';
import type { Match } from '../record/match.ts';
import type { Turn } from '../record/turns.ts';
import { askForWords } from './words.ts';

export const reportSchema = z
  .object({
    turn: z.int(),
    text: z
      .string()
      .nullable()
      .describe('Plain text for a fixed-width font: never show it as HTML. Null if the game has none, or it failed'),
  })
  .meta({ id: 'TurnReport' });

/** The game's report of a turn. Undefined if it has none, if that failed, or if an ended match's rules are gone. */
export function reportFor(
  services: Needs<'games' | 'cache' | 'clock' | 'log'>,
  match: Match,
  turn: Turn,
  { seat, nameOf }: { seat: Seat | null; nameOf(seat: Seat): string },
): string | undefined {
  const ask = (rules: Match, told: Pick<Turn, 'state' | 'events'>): string | undefined =>
    services.games.find(rules.game, rules.rulesVersion)?.report &&
    askForWords(services, rules, `report ${seat}`, (game) => reportOf(game, told, seat, nameOf));
  const report = ask(onRulesOf(match, turn), beforeUpgrade(turn));
  // The rules that a match has moved to can tell how it stands, but do not know the events of the old ones.
  return report ?? (turn.upgrade && ask(onRulesAfter(match, turn), { state: turn.state, events: [] }));
}
