import { z } from 'zod';
import { type Call, callerNetwork, endpoint, tokenOf } from '../../../http/endpoint.ts';
import { blankAsNull, text, timeSchema } from '../../../http/schemas.ts';
import { timeZoneSchema } from '../../../match/record/schedule.ts';
import { iso, isoOrNull, SECOND } from '../../../platform/clock.ts';
import { rateLimited } from '../../../platform/limits.ts';
import type { Needs } from '../../../platform/services.ts';
import { banned } from '../../../players/bans.ts';
import { guestsOff, signUp } from '../../../players/guests.ts';
import { handleSchema, handleTaken } from '../../../players/handles.ts';
import { localeSchema } from '../../../players/locale.ts';
import { muted, muteOf, refuseIfMuted } from '../../../players/mutes.ts';
import { findPlayer, MAX_NAME_LENGTH, type Player } from '../../../players/players.ts';
import {
  accountDeleted,
  isPlayOnly,
  requireFullSession,
  requireSession,
  unauthenticated,
} from '../../../players/sessions.ts';
import {
  readVacations,
  VACATION_DAYS,
  type Vacation,
  vacationLeft,
  vacationLimit,
} from '../../../players/vacations.ts';
import { changeProfile } from '../accounts.ts';
import { deleteAccount } from '../deletion.ts';
import { changeVacation } from '../vacations.ts';
import { presentSanction, sanctionSchema } from './sanction-view.ts';
import { needsNameSchema, playOnlySchema, presentSignedIn, signedInSchema } from './signed-in.ts';

const vacationSchema = z
  .object({
    until: timeSchema.nullable().describe('Null unless you are on vacation'),
    secondsLeft: z.int().describe('Neither used in the last year nor booked'),
  })
  .meta({ id: 'Vacation' });

const accountSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    handle: z.string().nullable().describe('The unique name by which others can find you'),
    needsName: needsNameSchema,
    timeZone: z.string().nullable().describe('Null if there is none, or if this session may only play'),
    locale: z.string().nullable().describe('The language of your mail and pushes. Null if there is none'),
    createdAt: timeSchema,
    vacation: vacationSchema,
    playOnly: playOnlySchema,
    mute: sanctionSchema.optional().describe('Present while you may not write to other players'),
  })
  .meta({ id: 'Account' });

function presentVacation({ clock }: Needs<'clock'>, vacations: Vacation[] = []): z.infer<typeof vacationSchema> {
  const now = clock.now();
  const until = isoOrNull(vacations.find((vacation) => vacation.until > now)?.until);
  return { until, secondsLeft: Math.floor(vacationLeft(vacations, now) / SECOND) };
}

async function presentAccount(call: Call, player: Player): Promise<z.infer<typeof accountSchema>> {
  const { id, name, handle, needsName = false, timeZone, locale, createdAt } = player;
  const { services } = call;
  const playOnly = isPlayOnly(await requireSession(services, tokenOf(call)));
  const vacation = presentVacation(services, (await readVacations(services, id))?.spells);
  return {
    id,
    name,
    handle: handle ?? null,
    needsName,
    timeZone: playOnly ? null : (timeZone ?? null),
    locale: locale ?? null,
    createdAt: iso(createdAt),
    vacation,
    playOnly,
    mute: presentSanction(muteOf(services, player)),
  };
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
  handle: (call) => presentAccount(call, call.player),
});

const update = endpoint({
  ...mine,
  method: 'patch',
  operationId: 'updateMe',
  summary: 'Change your name, handle, time zone or locale',
  description:
    'Fields left out stay as they are. Mail and pushes follow your time zone and your locale. Null clears a handle, a time zone or a locale.',
  body: z.strictObject({
    name: text(MAX_NAME_LENGTH).optional(),
    handle: z.preprocess(blankAsNull, handleSchema.nullable()).optional(),
    timeZone: timeZoneSchema.nullable().optional(),
    locale: localeSchema.nullable().optional(),
  }),
  example: { name: 'Ada L.', handle: 'ada', timeZone: 'Europe/London', locale: 'en-GB' },
  reply: accountSchema,
  errors: [handleTaken, muted],
  async handle(call) {
    const { name = call.player.name, handle } = call.body;
    if (name !== call.player.name || (handle && handle !== call.player.handle))
      refuseIfMuted(call.services, call.player);
    const changed = await changeProfile(call.services, call.player.id, call.body);
    if (!changed) throw unauthenticated();
    return presentAccount(call, changed);
  },
});

const remove = endpoint({
  ...mine,
  method: 'delete',
  operationId: 'deleteMe',
  summary: 'Delete your account',
  description:
    'You resign your matches and leave your lobbies. Your name, sessions, channels, chat and ratings are erased, and your seats show nulls. It cannot be undone. A banned player may do it too, and stays banned.',
  status: 204,
  checksPlayer: true,
  async handle({ services, player, http }) {
    await requireFullSession(services, tokenOf({ http }));
    if (!(await findPlayer(services, player.id))) throw unauthenticated();
    await deleteAccount(services, player.id);
  },
});

const startVacation = endpoint({
  ...mine,
  method: 'put',
  path: '/v1/me/vacation',
  operationId: 'startVacation',
  summary: 'Go on vacation now, or change when you are back',
  description: `Matches with \`vacations\` wait for you, and then give you a full turn. You have ${VACATION_DAYS} days in any year.`,
  body: z.strictObject({
    until: z.iso.datetime({ offset: true, error: 'Expected a time with its offset, such as 2027-01-02T09:00:00Z' }),
  }),
  example: { until: '2027-01-02T09:00:00Z' },
  reply: vacationSchema,
  errors: [vacationLimit],
  handle: async ({ services, player, body }) =>
    presentVacation(services, (await changeVacation(services, player.id, Date.parse(body.until))).spells),
});

const endVacation = endpoint({
  ...mine,
  method: 'delete',
  path: '/v1/me/vacation',
  operationId: 'endVacation',
  summary: 'Come back early, and keep the time that you did not use',
  status: 204,
  handle: async ({ services, player }) => void (await changeVacation(services, player.id)),
});

export const playerRoutes = [create, read, update, remove, startVacation, endVacation];
