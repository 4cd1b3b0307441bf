import type { Schemas } from 'turnseal/client';
import type { EndingContext } from '../kit/board.ts';
import { describeJointFall, describeTie, listScores } from '../kit/tiebreak.ts';

const MEASURE = 'health less fatigue';

export function describeEnding(result: Schemas['Result'], context: EndingContext<'battle-royale'>): string | undefined {
  const { view, turn, options, history, name } = context;
  if (result.reason === 'last-standing' || result.reason === 'agreed-draw') return undefined;
  const left = (seat: number): number => (view.players[seat]?.health ?? 0) - (view.players[seat]?.fatigue ?? 0);
  const hits = history?.filter((event) => event.type === 'attack');
  const tieOf = (seats: number[]): string =>
    describeTie(result, { seats, measure: MEASURE, left, hits, isBreakable: options.tiebreak === true, name });

  const survivors = view.players.flatMap(({ seat, alive }) => (alive ? seat : []));
  if (survivors.length > 0) {
    const timeUp = `The rounds ran out, so ${MEASURE} decides: ${listScores(survivors, left, name)}.`;
    return result.reason === 'max-rounds' && !result.draw ? timeUp : `${timeUp} ${tieOf(survivors)}`;
  }
  const fallen = turn.events.flatMap((event) => (event.type === 'death' ? event.seat : []));
  return fallen.length > 0 ? `${describeJointFall(fallen, name)} ${tieOf(fallen)}` : undefined;
}
