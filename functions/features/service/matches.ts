import pLimit from 'p-limit';
import { z } from 'zod';
import { jsonBytes, MAX_SEATS } from '../../../core/engine/limits.ts';
import { createMatch } from '../../match/lobby/creation.ts';
import { entrySchema, serializeEntrant } from '../../match/record/entrants.ts';
import type { Match } from '../../match/record/match.ts';
import { newMatchSchema, requireGame, settingsOf } from '../../match/record/settings.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import { invalidField } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { readPlayer } from '../../players/players.ts';

const MAX_METADATA_BYTES = 2048;

export const metadataSchema = z.record(z.string(), z.unknown());

export const serviceMatchSchema = newMatchSchema
  .omit({ entry: true })
  .extend({
    seats: newMatchSchema.shape.seats.optional().describe('By default, one for each player and bot'),
    gameMaster: z
      .boolean()
      .optional()
      .describe('Lets `players` be empty. You may make rulings in your matches either way'),
    players: z
      .array(
        z
          .strictObject({
            playerId: z.string().max(100),
            entry: entrySchema,
            grant: z.unknown().optional().describe('For a game with a grant schema'),
          })
          .meta({ id: 'ServicePlayer' }),
      )
      .max(MAX_SEATS)
      .describe('In seat order, unless the match is anonymous: see `lineup` in the reply'),
    metadata: metadataSchema
      .refine((value) => jsonBytes(value) <= MAX_METADATA_BYTES, `Expected at most ${MAX_METADATA_BYTES} bytes of JSON`)
      .nullish()
      .describe('Given back to you alone, with the match, its webhooks and its result'),
  })
  .meta({ id: 'NewServiceMatch' });

/** Creates a match with the players that the operator chose. Idempotent: the same id gives the same match. */
export async function createServiceMatch(
  services: Services,
  id: string,
  { players, metadata, ...request }: z.infer<typeof serviceMatchSchema>,
): Promise<Match> {
  if (players.length === 0 && !request.gameMaster)
    throw invalidField('players', 'Expected a player, or gameMaster: true');
  const settings = settingsOf(services.games, { ...request, seats: request.seats ?? players.length + request.bots });
  const room = settings.seats - settings.bots;
  if (players.length > room) throw invalidField('players', `Expected at most ${room}, for the seats that bots leave`);
  if (settings.startNow && settings.anonymous && players.length > 0 && players.length < room) {
    throw invalidField('startNow', 'Expected false in an anonymous match, since the taken seats would show who is who');
  }
  const game = requireGame(services.games, request.game);
  const playerIds = players.map(({ playerId }) => playerId);
  const found = await pLimit(16).map(playerIds, (playerId) =>
    ID_PATTERN.test(playerId) ? readPlayer(services, playerId) : undefined,
  );
  const entrants = players.map(({ playerId, ...brought }, seat): [string, string | undefined] => {
    const refuse = (message: string): Error => invalidField(`players.${seat}.playerId`, message);
    if (!found[seat]) throw refuse('Expected the id of a player, as POST /v1/service/sessions gives it');
    if (found[seat].ban) throw refuse('Expected a player who is not banned');
    if (playerIds.indexOf(playerId) < seat) throw refuse('Expected each player once');
    return [playerId, serializeEntrant(game, brought, ['players', seat])];
  });
  const extra = { service: metadata ? { metadata: JSON.stringify(metadata) } : {} };
  return createMatch(services, {
    id,
    // It has no host. This only says whose turn it is for the resolver's time.
    hostId: playerIds[0] ?? id,
    playerIds,
    entrants: Object.fromEntries(entrants),
    settings,
    seed: request.seed,
    extra,
  });
}
