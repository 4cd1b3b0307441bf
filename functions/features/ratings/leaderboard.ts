import { z } from 'zod';
import { type Page, type PageRequest, pageOf } from '../../http/paging.ts';
import type { Needs } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import { findPlayer } from '../../players/players.ts';
import { leaderboardOf, type Rating } from './ratings.ts';

export const ratingSchema = z.object({
  rating: z.int().describe('A newcomer starts from 1000'),
  matches: z.int().describe('Rated matches finished'),
});

export const leaderSchema = z
  .object({
    rank: z.int().describe('1 plus the number of players with a higher rating'),
    playerId: z.string(),
    name: z.string(),
    ...ratingSchema.shape,
  })
  .meta({ id: 'Leader' });

type Leader = z.infer<typeof leaderSchema>;

/** `count` is the number of rows up to this one. The cursor carries `count` and `rank` to the next page. */
interface Place {
  count: number;
  rank: number;
  listKey: string;
}

const POSITION = /^(\d{1,9})\.(\d{1,9})\.(\d{14}#[\w-]{22})$/;

/** Best first. Equal ratings share a rank. */
export function readLeaderboard(
  services: Needs<'table' | 'ttlCache'>,
  game: string,
  request: PageRequest,
): Promise<Page<Leader>> {
  const { table } = services;

  async function* rows(position = ''): AsyncGenerator<Listed & Place> {
    const [, count = 0, rank = 0, after] = POSITION.exec(position) ?? [];
    let place: Place = { count: Number(count), rank: Number(rank), listKey: after ?? '' };
    for await (const row of table.listed(leaderboardOf(game), { after, pageSize: request.limit + 1 })) {
      place = nextPlace(place, row);
      yield { ...row, ...place };
    }
  }

  async function present(row: Listed & Place): Promise<Leader | undefined> {
    const stored = await table.get<Rating>(row);
    const player = stored?.listKey === row.listKey ? await findPlayer(services, stored.playerId) : undefined;
    if (!stored || !player || player.ban) return undefined;
    return { rank: row.rank, playerId: player.id, name: player.name, rating: stored.rating, matches: stored.version };
  }

  return pageOf(request, {
    name: leaderboardOf(game),
    rows,
    positions: POSITION,
    positionOf: ({ count, rank, listKey }) => `${count}.${rank}.${listKey}`,
    present,
  });
}

function nextPlace(above: Place, { listKey }: Listed): Place {
  const isTied = listKey.split('#')[0] === above.listKey.split('#')[0];
  return { count: above.count + 1, rank: isTied ? above.rank : above.count + 1, listKey };
}
