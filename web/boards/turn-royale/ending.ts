import type { Schemas } from 'turnseal/client';
import type { EndingContext } from '../kit/board.ts';
import { describeJointFall, describeTie } from '../kit/tiebreak.ts';

export function describeEnding(result: Schemas['Result'], context: EndingContext<'turn-royale'>): string | undefined {
  const { view, turn, options, history, name } = context;
  const deaths = turn.events.filter((event) => event.type === 'death');
  if (deaths.length === 0 || view.players.some(({ alive }) => alive)) return undefined;
  // Those who burn outlive those who die of wounds in the same turn.
  const seats = deaths.flatMap(({ seat, cause }) => (cause === deaths.at(-1)?.cause ? seat : []));
  const tie = describeTie(result, {
    seats,
    measure: 'HP',
    left: (seat) => view.players[seat]?.hp ?? 0,
    hits: history?.filter((event) => event.type === 'hit'),
    isBreakable: options.tiebreak === true,
    name,
  });
  return `${describeJointFall(seats, name)} ${tie}`;
}
