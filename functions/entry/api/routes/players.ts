import { z } from 'zod';
import { changeProfile } from '../../../features/accounts/accounts.ts';
import { deleteAccount } from '../../../features/erasure/deletion.ts';
import { timeZoneSchema } from '../../../match/record/schedule.ts';
import { iso } from '../../../platform/clock.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { banned } from '../../../players/bans.ts';
import { guestsOff, signUp } from '../../../players/guests.ts';
import { MAX_NAME_LENGTH, type Player } from '../../../players/players.ts';
import { accountDeleted, unauthenticated } from '../../../players/sessions.ts';
import { callerNetwork, endpoint } from '../http/endpoint.ts';
import { text, timeSchema } from '../views/common.ts';
import { presentSignedIn, signedInSchema } from '../views/player.ts';

const accountSchema = z
  .object({ id: z.string(), name: z.string(), timeZone: z.string().nullable(), createdAt: timeSchema })
  .meta({ id: 'Account' });

function presentAccount({ id, name, timeZone, createdAt }: Player): z.infer<typeof accountSchema> {
  return { id, name, timeZone: timeZone ?? null, createdAt: iso(createdAt) };
}

const create = endpoint({
  method: 'post',
  path: '/v1/players',
  operationId: 'createPlayer',
  tag: 'Players',
  summary: 'Create a guest account',
  description: 'A repeat with the same Idempotency-Key gives the same player, with a fresh token.',
  auth: 'none',
  body: z.strictObject({ name: text(MAX_NAME_LENGTH) }),
  example: { name: 'Ada' },
  status: 201,
  reply: signedInSchema,
  errors: [unauthenticated, accountDeleted, guestsOff, banned, rateLimited],
  secret: true,
  handle: async (call) => presentSignedIn(await signUp(call.services, call.id, call.body.name, callerNetwork(call))),
});

const mine = { path: '/v1/me', tag: 'Players', auth: 'required' } as const;

const read = endpoint({
  ...mine,
  method: 'get',
  operationId: 'getMe',
  summary: 'Get your account',
  reply: accountSchema,
  handle: async ({ player }) => presentAccount(player),
});

const update = endpoint({
  ...mine,
  method: 'patch',
  operationId: 'updateMe',
  summary: 'Change your name or time zone',
  description: 'Fields left out stay as they are. Mail gives deadlines in your time zone; null clears it.',
  body: z.strictObject({ name: text(MAX_NAME_LENGTH).optional(), timeZone: timeZoneSchema.nullable().optional() }),
  example: { name: 'Ada L.', timeZone: 'Europe/London' },
  reply: accountSchema,
  async handle({ services, player, body }) {
    const changed = await changeProfile(services, player.id, body);
    if (!changed) throw unauthenticated();
    return presentAccount(changed);
  },
});

const remove = endpoint({
  ...mine,
  method: 'delete',
  operationId: 'deleteMe',
  summary: 'Delete your account',
  description:
    'You resign your matches and leave your lobbies. Your name, sessions, channels, chat and ratings are erased, and your seats show nulls. It cannot be undone.',
  status: 204,
  handle: ({ services, player }) => deleteAccount(services, player.id),
});

export const playerRoutes = [create, read, update, remove];
