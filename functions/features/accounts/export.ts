import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { exportList, exportShortList, exportValue, type FeatureExport } from '../../platform/export-parts.ts';
import { identitiesOf } from '../../players/identity-store.ts';
import { findPlayer } from '../../players/players.ts';
import { storedSessionsOf, unauthenticated } from '../../players/sessions.ts';
import { readVacations } from '../../players/vacations.ts';
import { identitySchema, presentIdentity } from './routes/identities.ts';
import { presentSanction, sanctionSchema } from './routes/sanction-view.ts';
import { presentSession, sessionSchema } from './routes/sessions.ts';

const profile = exportValue({
  name: 'profile',
  kinds: ['profile'],
  schema: z.object({
    id: z.string(),
    name: z.string(),
    needsName: z.boolean(),
    handle: z.string().nullable(),
    namesInMatches: z
      .array(z.object({ matchId: z.string(), name: z.string() }))
      .describe('Earlier names, which a match with chat rooms keeps while it runs'),
    timeZone: z.string().nullable(),
    locale: z.string().nullable(),
    createdAt: timeSchema,
    signedOutAt: timeSchema.nullable().describe('When a session was last revoked'),
    revokedAt: timeSchema.nullable().describe('When you last revoked all your other sessions'),
    lockedDownAt: timeSchema.nullable(),
    ban: sanctionSchema.optional(),
    mute: sanctionSchema.optional().describe('The latest, which may have ended'),
  }),
  async read(services, playerId) {
    const player = await findPlayer(services, playerId);
    if (!player) throw unauthenticated();
    return {
      id: player.id,
      name: player.name,
      needsName: player.needsName ?? false,
      handle: player.handle ?? null,
      namesInMatches: Object.entries(player.fixedNames ?? {}).map(([matchId, name]) => ({ matchId, name })),
      timeZone: player.timeZone ?? null,
      locale: player.locale ?? null,
      createdAt: iso(player.createdAt),
      signedOutAt: isoOrNull(player.signedOutAt),
      revokedAt: isoOrNull(player.revokedAt),
      lockedDownAt: isoOrNull(player.lockedDownAt),
      ban: presentSanction(player.ban),
      mute: presentSanction(player.mute),
    };
  },
});

const sessions = exportList({
  name: 'sessions',
  kinds: ['session'],
  schema: z.object(sessionSchema.shape).omit({ current: true }),
  async *steps(services, playerId, after) {
    for await (const session of storedSessionsOf(services, playerId, after)) {
      yield { position: session.id, entries: [presentSession(session)] };
    }
  },
});

const identities = exportShortList({
  name: 'identities',
  kinds: ['identity'],
  schema: identitySchema,
  read: async (services, playerId) => (await identitiesOf(services, playerId)).map(presentIdentity),
});

const vacations = exportShortList({
  name: 'vacations',
  kinds: ['vacation'],
  schema: z.object({ since: timeSchema, until: timeSchema }),
  async read(services, playerId) {
    const { spells = [] } = (await readVacations(services, playerId)) ?? {};
    return spells.map(({ since, until }) => ({ since: iso(since), until: iso(until) }));
  },
});

export const accountsExport: FeatureExport = {
  parts: [profile, sessions, identities, vacations],
  leftOut: {
    'link-code': 'It signs a device in, and is stored under its hash for minutes.',
    deletion: 'It exists only once the account has gone.',
    ban: "A job that applies the profile's ban to matches.",
    record: "A copy of the profile's ban, hashes of former credentials, and where a deleted player was reported.",
    former: 'It is stored under the hash of a credential that the player has given up.',
  },
};
