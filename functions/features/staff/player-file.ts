import pLimit from 'p-limit';
import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { STATUSES, statusOf } from '../../match/ballot/snapshot.ts';
import { hasTakenPart, seatHeldBy } from '../../match/record/current.ts';
import { findMatch } from '../../match/record/match.ts';
import { pointersOf } from '../../match/record/pointers.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { take } from '../../platform/collect.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { banOf } from '../../players/bans.ts';
import { identitiesOf } from '../../players/identity-store.ts';
import { muteOf } from '../../players/mutes.ts';
import { namedPlayerSchema } from '../../players/named-player.ts';
import { playerNotFound, readPlayer } from '../../players/players.ts';
import { reliabilityOf, reliabilitySchema } from '../../players/reliability.ts';
import { isPlayOnly, type Session, SIGN_IN_METHODS, sessionsOf } from '../../players/sessions.ts';
import { readVacations } from '../../players/vacations.ts';
import { presentSanction, sanctionSchema } from '../accounts/routes/sanction-view.ts';
import { hasAccount } from '../accounts/sanctions.ts';
import { reportSchema, reportsAbout } from '../chat/moderation.ts';
import { CHANNEL_STATUSES, type Channel, channelsOf } from '../notifications/channels/channels.ts';
import { CHANNEL_TYPES } from '../notifications/deliveries/deliveries.ts';

/** The most matches, reports and sessions that a file lists. */
const SHOWN = 50;

export const deviceSchema = z
  .object({
    id: z.string().describe('As the player sees it in their list of sessions'),
    method: z.enum(SIGN_IN_METHODS),
    playOnly: z.boolean().describe('It came from a link in a mail, which may have been forwarded'),
    createdAt: timeSchema,
  })
  .meta({ id: 'PlayerDevice' });

const channelSchema = z.object({
  type: z.enum(CHANNEL_TYPES),
  status: z.enum(CHANNEL_STATUSES),
  destination: z.string().nullable().describe('A mail address, or the host of a webhook'),
  lastFailure: z.object({ at: timeSchema, reason: z.string() }).nullable(),
});

const seatSchema = z.object({
  id: z.string(),
  game: z.string(),
  title: z.string().nullable(),
  status: z.enum(STATUSES),
  turn: z.int(),
  seat: z.int().nullable().describe('The one that they have or had. Null for the game master'),
  createdAt: timeSchema,
});

export const playerFileSchema = z
  .object({
    ...namedPlayerSchema.shape,
    handle: z.string().nullable(),
    createdAt: timeSchema.nullable(),
    ban: sanctionSchema.optional(),
    mute: sanctionSchema.optional(),
    vacationUntil: timeSchema.nullable(),
    reliability: reliabilitySchema,
    providers: z.array(z.string()).describe('The issuers of their identities. Your backend is `service`'),
    sessions: z.array(deviceSchema).describe(`Up to ${SHOWN}`),
    channels: z.array(channelSchema),
    matches: z.array(seatSchema).describe(`Up to ${SHOWN}: the open ones, and then the newest of the rest`),
    reports: z.array(reportSchema).describe(`The latest ${SHOWN} about their messages, open or closed`),
  })
  .meta({ id: 'PlayerFile' });
export type PlayerFile = z.infer<typeof playerFileSchema>;

/** What support needs to know of a player. It has no token, key or move. */
export async function playerFileOf(services: Services, id: string): Promise<PlayerFile> {
  if (!(await hasAccount(services, id))) throw playerNotFound();
  const [player, ban, vacations, reliability, identities, sessions, channels, matches, reports] = await Promise.all([
    readPlayer(services, id),
    banOf(services, id),
    readVacations(services, id),
    reliabilityOf(services, id),
    identitiesOf(services, id),
    take(sessionsOf(services, id), SHOWN),
    channelsOf(services, id),
    matchesOf(services, id),
    take(reportsAbout(services, id), SHOWN),
  ]);
  return {
    id,
    name: player?.name ?? null,
    handle: player?.handle ?? null,
    createdAt: isoOrNull(player?.createdAt),
    ban: presentSanction(ban),
    mute: presentSanction(player && muteOf(services, player)),
    vacationUntil: isoOrNull(vacations?.spells.find(({ until }) => until > services.clock.now())?.until),
    reliability,
    providers: identities.map(({ issuer = 'unknown' }) => issuer),
    sessions: sessions.sort((one, other) => other.createdAt - one.createdAt).map(presentDevice),
    channels: channels.map(presentChannel),
    matches,
    reports,
  };
}

export function presentDevice(session: Session): z.infer<typeof deviceSchema> {
  return { id: session.id, method: session.method, playOnly: isPlayOnly(session), createdAt: iso(session.createdAt) };
}

/** The rest of a webhook's URL may be a secret. */
function presentChannel(channel: Channel): z.infer<typeof channelSchema> {
  const { type, status, lastFailure } = channel;
  const host = type === 'webhook' ? new URL(channel.url).host : null;
  return {
    type,
    status,
    destination: type === 'email' ? channel.address : host,
    lastFailure: lastFailure ? { at: iso(lastFailure.at), reason: lastFailure.reason } : null,
  };
}

async function matchesOf(services: Services, playerId: string): Promise<PlayerFile['matches']> {
  const pointers = await take(pointersOf(services, playerId, { open: false }), SHOWN);
  async function present(id: string): Promise<PlayerFile['matches'][number] | undefined> {
    const found = await findMatch(services, id);
    const snapshot = found && (await peekAt(services, found));
    if (!snapshot || !hasTakenPart(snapshot.match, playerId)) return undefined;
    const { game, title = null, createdAt } = snapshot.match;
    const place = { turn: snapshot.ballot?.turn ?? 0, seat: seatHeldBy(snapshot.match, playerId) };
    return { id, game, title, status: statusOf(snapshot), ...place, createdAt: iso(createdAt) };
  }
  const ids = new Set(pointers.map(({ matchId }) => matchId));
  const matches = await pLimit(16).map(ids, (id) => present(id).catch(ignoring(unknownVersion)));
  return matches.filter((match) => match !== undefined);
}
