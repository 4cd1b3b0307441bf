import { expect } from 'vitest';
import { readFigures } from '../../functions/platform/daily-figures.ts';
import { holderIn } from './holders.ts';

/** A death loses counts, and a repeated write adds its own twice. Otherwise the figures are those of the replays. */
export async function checkFigures({ services }, ends, { hadFault, repeats }) {
  await services.figures.save();
  const days = await readFigures(services, 0);
  const counted = (name) => days.reduce((sum, day) => sum + day[name], 0);

  const turns = ends.flatMap(({ replay: { players, turns } }) => turns.slice(1).map((turn) => ({ ...turn, players })));
  const sourcesIn = ({ moves }, wanted) => moves.filter(({ source }) => source === wanted);
  const moversIn = (turn) => sourcesIn(turn, 'player').map(({ seat }) => holderIn(turn.players[seat], turn.turn));
  const missesIn = (turn) => (turn.trigger === 'deadline' ? turn.players.length - moversIn(turn).length : 0);
  const played = {
    matches: ends.length,
    turns: turns.length,
    missedTurns: turns.reduce((sum, turn) => sum + missesIn(turn), 0),
    players: new Set(turns.flatMap((turn) => moversIn(turn).map((id) => turn.resolvedAt.slice(0, 10) + id))).size,
  };
  const wasRepeated = repeats.some(({ kind }) => kind === 'figures');
  for (const [name, count] of Object.entries(played)) {
    if (!hadFault) expect(counted(name), `with no fault, the figures count all ${name}`).toBe(count);
    else if (!wasRepeated || name === 'players')
      expect(counted(name), `the figures count no more ${name} than there were`).toBeLessThanOrEqual(count);
  }
}
