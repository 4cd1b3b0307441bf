import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Schemas, TurnsealError } from 'turnseal/client';
import { isolate } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { profileHref, redirect } from '../app/router.ts';
import { client, myPlayerId } from '../app/session.ts';
import { ErrorPage, Pending, useTitle } from '../ui/parts.tsx';
import { HeadToHead } from './head-to-head.tsx';
import { ProfileHeader } from './header.tsx';
import { Ratings } from './ratings.tsx';
import { RecentMatches } from './recent-matches.tsx';
import { Reliability } from './reliability.tsx';
import './profile.css';

/** Some apps escape the @ of a link. */
const HANDLE_PREFIX = /^(@|%40)/;

/** `address` is a player's id, or their handle after an @. */
export function ProfileScreen({ address }: { address: string }): VNode {
  const isHandle = HANDLE_PREFIX.test(address);
  const { data: profile, ...loading } = useLoad(address, () => findProfile(address));
  // A handle can pass to someone else, so a bookmark, or the way back from signing in, should have the id.
  useEffect(() => void (isHandle && profile && redirect(profileHref(profile.id))), [profile]);
  if (profile === null)
    return (
      <ErrorPage title="No such player">
        {isHandle
          ? 'Nobody has this handle. Check its spelling, or ask whether they have changed it.'
          : 'They have deleted their account, or the link that brought you here is wrong.'}
      </ErrorPage>
    );
  return profile && !isHandle ? <Profile profile={profile} /> : <Pending {...loading} />;
}

/** Null if there is no such player, or if the address cannot be that of one. */
async function findProfile(address: string): Promise<Schemas['Profile'] | null> {
  try {
    return await (HANDLE_PREFIX.test(address)
      ? client.get('/v1/players', { params: { query: { handle: address.replace(HANDLE_PREFIX, '') } } })
      : client.get('/v1/players/{id}', { params: { path: { id: address } } }));
  } catch (error) {
    if (error instanceof TurnsealError && [404, 422].includes(error.status)) return null;
    throw error;
  }
}

/** Each part that loads later has a fixed height, except the last, so nothing moves when they arrive. */
function Profile({ profile }: { profile: Schemas['Profile'] }): VNode {
  const viewerId = myPlayerId.value;
  useTitle(isolate(profile.name));
  return (
    <>
      <ProfileHeader profile={profile} />
      <div class="columns">
        <div class="stack">
          <Ratings profile={profile} />
          <Reliability {...profile.reliability} />
        </div>
        <div key={viewerId} class="stack">
          {viewerId && viewerId !== profile.id && <HeadToHead viewerId={viewerId} opponentId={profile.id} />}
          <RecentMatches playerId={profile.id} />
        </div>
      </div>
    </>
  );
}
