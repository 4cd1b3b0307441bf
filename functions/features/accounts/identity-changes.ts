import { revokeSession } from '../../match/record/sign-out.ts';
import { problemKind } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { providersOf } from '../../platform/settings.ts';
import { holderOf } from '../../players/identities.ts';
import {
  addIdentity,
  BACKEND,
  canSignIn,
  deleteIdentity,
  type Identity,
  identitiesOf,
  identityOf,
} from '../../players/identity-store.ts';
import { playerIdOf } from '../../players/players.ts';
import { makeLasting } from '../../players/session-life.ts';
import { type Session, storedSessionsOf, unlessLockedOut } from '../../players/sessions.ts';
import { announcing, type PlannedChange } from '../notifications/channels/account-changes.ts';

export const identityRequired = problemKind(
  409,
  'identity-required',
  'This deployment has no guest accounts, so an account keeps an identity. Add another one first.',
);

/** Lets the ID token's identity sign in to the account of `token`. Idempotent. */
export function attachIdentity(
  services: Services,
  token: string,
  { idToken, waiveAuthTime }: { idToken: string; waiveAuthTime?: boolean },
): Promise<Identity> {
  // Taken before the session is checked, so that a lockdown which ends the session also ends the waiver.
  const waivedAt = waiveAuthTime ? services.clock.now() : undefined;
  return unlessLockedOut(services, token, {
    async add(session) {
      const identity = identityOf(await holderOf(services, idToken), session.id);
      await announcing(services, playerIdOf(session), changesOf(services, 'added', [identity]), () =>
        addIdentity(services, session, identity, waivedAt),
      );
      return (await identitiesOf(services, playerIdOf(session))).find(({ id }) => id === identity.id) ?? identity;
    },
    async undo(session, added) {
      const playerId = playerIdOf(session);
      const identities = await identitiesOf(services, playerId);
      await removeIdentities(
        services,
        playerId,
        identities.filter(({ id, addedBy }) => id === added.id && addedBy === session.id),
      );
    },
  });
}

/** Removes an identity, and signs out the other devices that it signed in. Idempotent. */
export async function detachIdentity(services: Services, session: Session, identityId: string): Promise<void> {
  const playerId = playerIdOf(session);
  const identities = await identitiesOf(services, playerId);
  const identity = identities.find(({ id }) => id === identityId);
  if (!identity) return;
  if (identity.issuer === BACKEND)
    throw identityRequired("The operator's backend signs you in by this identity, so it stays.");
  const isLast = !identities.some((other) => other !== identity && canSignIn(services, other));
  if (isLast && !services.config.guests) throw identityRequired();
  if (isLast) await makeLasting(services, session);
  // The sessions go first, since a retry after a crash would no longer find the identity.
  for await (const { id, via } of storedSessionsOf(services, playerId)) {
    if (via === identity.key.pk && id !== session.id) await revokeSession(services, playerId, id);
  }
  await removeIdentities(services, playerId, [identity]);
}

export function removeIdentities(services: Services, playerId: string, identities: Identity[]): Promise<void> {
  return announcing(services, playerId, changesOf(services, 'removed', identities), async () => {
    for (const identity of identities) await deleteIdentity(services, playerId, identity);
  });
}

function changesOf(
  { config }: Needs<'config'>,
  event: PlannedChange['event'],
  identities: Identity[],
): PlannedChange[] {
  return identities.map(({ key, issuer }) => {
    const label = providersOf(config).find((provider) => provider.issuer === issuer)?.name ?? issuer;
    return { event, subject: 'identity', label, key };
  });
}
