import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { deployment, type Game } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { isolate } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { navigate, signInHref } from '../app/router.ts';
import { client, isPlayOnly, myPlayerId } from '../app/session.ts';
import { versionOf } from '../boards/index.ts';
import { findByHandle, RecentOpponents } from '../invitations/player-picker.tsx';
import { Form, Input, Select, VERBATIM } from '../ui/form.tsx';
import { ErrorPage, Pending, useTitle } from '../ui/parts.tsx';
import { ChallengeForm } from './challenge-form.tsx';
import { Rules } from './rules.tsx';

/** Opens the form for a challenge. A visitor is asked for a name when they send it. */
export function openChallenge(player: { id: string; name: string }): void {
  navigate(`#/challenge/${player.id}`);
}

export function gamesWithRivals(): Game[] {
  return deployment().games.filter(({ seats }) => seats.max > 1);
}

/** With no `id`, it asks whom to challenge. */
export function ChallengeScreen({ id }: { id?: string }): VNode {
  if (isPlayOnly.value) {
    const action = (
      <a class="button primary" href={signInHref()}>
        Sign in to challenge
      </a>
    );
    return (
      <ErrorPage title="This device can only play" action={action}>
        It was signed in by a link in a mail, and mail gets forwarded.
      </ErrorPage>
    );
  }
  if (!id) return <OpponentChoice />;
  if (id === myPlayerId.value) return <ErrorPage title="That is you">Send this link to a friend instead.</ErrorPage>;
  return <OpponentById id={id} />;
}

function OpponentChoice(): VNode {
  useTitle('Challenge a friend');
  return (
    <div class="panel narrow">
      <h1>Challenge a friend</h1>
      <p class="muted">
        A friend sets a handle on their account page. If they have none, pick a game and send them its link.
      </p>
      <Form action="Find" onSubmit={(field) => findByHandle(field('handle')).then(openChallenge)}>
        <Input label="Their handle" name="handle" required placeholder="@handle" {...VERBATIM} />
      </Form>
      {myPlayerId.value && (
        <>
          <h2>Recent opponents</h2>
          <RecentOpponents action="Challenge" onPick={openChallenge} />
        </>
      )}
    </div>
  );
}

function OpponentById({ id }: { id: string }): VNode {
  const opponent = useLoad(id, () =>
    client.get('/v1/players/{id}', { params: { path: { id } } }).catch((error: unknown) => {
      if (hasCode(error, 'player-not-found', 'invalid-request')) return null;
      throw error;
    }),
  );
  if (opponent.data === null)
    return <ErrorPage title="No such player">They have deleted their account, or the link was cut off.</ErrorPage>;
  return opponent.data ? <Challenge opponent={opponent.data} /> : <Pending {...opponent} />;
}

function Challenge({ opponent }: { opponent: Schemas['Profile'] }): VNode {
  const games = gamesWithRivals();
  const [gameId, setGameId] = useState(games[0]?.id);
  const game = games.find(({ id }) => id === gameId);
  const title = `Challenge ${isolate(opponent.name)}`;
  useTitle(title);
  if (!game) return <ErrorPage title="No game for two">This server has only games for one player.</ErrorPage>;
  return (
    <div class="stack narrow">
      <div class="panel">
        <div>
          <h1>{title}</h1>
          {opponent.handle && <p class="muted">@{opponent.handle}</p>}
        </div>
        <Select
          label="Game"
          choices={games.map(({ id, name }) => [id, name] as const)}
          onChange={(id: string) => setGameId(id)}
        />
        <ChallengeForm key={game.id} game={game} opponent={opponent} />
      </div>
      <Rules of={versionOf(game)} />
    </div>
  );
}
