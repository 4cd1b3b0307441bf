import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { withAccount } from '../account/guest.tsx';
import { readIfOpen, requireSeatForNewcomer } from '../account/invitation.tsx';
import { PushPrompt } from '../account/push.tsx';
import { gameName, useGameOf } from '../app/deployment.ts';
import { ERROR_MESSAGES } from '../app/error-messages.ts';
import { formatDateTime, pluralize } from '../app/format.ts';
import { displayName } from '../app/player-names.ts';
import { linkInviteCode, navigate, signInHref } from '../app/router.ts';
import { isInvited, isMaster, isShutOut } from '../app/seating.ts';
import { client, myPlayerId } from '../app/session.ts';
import { PlayerName } from '../boards/kit/parts.tsx';
import { DeclineButton } from '../invitations/decline.tsx';
import { Invitations } from '../invitations/invitations.tsx';
import { saveEntry, settleEntry, withEntry } from '../lobby/entry.tsx';
import { setWaiting } from '../lobby/joined-lobbies.tsx';
import { describeOptions } from '../lobby/options.tsx';
import { describeReliability } from '../lobby/reliability.tsx';
import { Rules } from '../lobby/rules.tsx';
import { SearchStatus } from '../lobby/search-status.tsx';
import { SeatLink } from '../profile/player-link.tsx';
import { describeClock, describeHeldSeats, matchName } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Avatar, Panel, useTitle } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { Chat } from './chat.tsx';
import { MatchNotice } from './match-notice.tsx';
import { OwnAlias } from './own-alias.tsx';
import { MasterLine } from './rulings.tsx';

export function WaitingRoom({ match }: { match: Match }): VNode {
  const name = matchName(match);
  const game = useGameOf(match);
  const traits = [
    match.title !== null && gameName(match.game),
    describeClock(match),
    match.visibility,
    match.rated && 'rated',
    match.rated && game && describeOptions(game, match.options),
    describeReliability(match),
    (match.bots > 0 || match.botsAt) && `${match.botLevel} bots`,
    match.vacations && 'waits for vacations',
    match.anonymous && 'anonymous',
  ].filter(Boolean);
  useTitle(`Waiting for ${name}`);
  return (
    <>
      <div>
        <h1>{name}</h1>
        <p class="muted">{traits.join(' · ')}</p>
      </div>
      <div class="columns">
        <div class="stack">
          <Seats match={match} />
          {match.you && <PushPrompt />}
          {match.joinUrl && (
            <Panel title="Invite friends">
              <Invitations match={match} />
            </Panel>
          )}
        </div>
        <div class="stack">
          <Rules of={match} open />
          {(match.you || isMaster(match)) && <Chat match={match} />}
        </div>
      </div>
    </>
  );
}

function Seats({ match }: { match: Match }): VNode {
  const { players, you, hostId } = match;
  const game = useGameOf(match);
  const params = { path: { id: match.id } };
  const isHost = hostId === myPlayerId.value;
  const mayStart = players.length >= Math.max(game?.seats.min ?? 0, match.bots + 1);
  async function join(entry: unknown): Promise<void> {
    // The same request would take a vacant seat of a match that has started since this page last heard of it.
    const latest = await readIfOpen(match.id);
    if (latest && latest.status !== 'waiting' && !latest.you) throw new Error(ERROR_MESSAGES['match-started']);
    const body = { inviteCode: linkInviteCode.value, entry };
    await settleEntry(await client.post('/v1/matches/{id}/join', { params, body }), entry);
  }
  async function requireOpenLobby(): Promise<void> {
    const latest = await readIfOpen(match.id);
    if (latest?.status !== 'waiting') throw new Error('This lobby has closed, so no account was made.');
    requireSeatForNewcomer(latest);
  }
  const leave = (action: 'leave' | 'cancel') => async () => {
    const endsIt = action === 'cancel' || (isHost && players.filter(({ bot }) => !bot).length === 1);
    if (endsIt && !(await confirm('Cancel the match?', 'Its link stops working, for good.', 'Cancel the match')))
      return;
    await client.post(`/v1/matches/{id}/${action}`, { params });
    setWaiting(match.id, false);
    navigate('#/');
  };
  async function kick(playerId: string, name: string): Promise<void> {
    const consequence =
      match.visibility === 'private'
        ? 'They cannot join this match again. Its invitation links stop working, and so does its join code. Send the new ones to anyone you still expect.'
        : 'They cannot join this match again.';
    if (await confirm(`Remove ${name}?`, consequence, 'Remove them'))
      await client.post('/v1/matches/{id}/kick', { params, body: { playerId } });
  }
  const [hadSeat, setHadSeat] = useState(false);
  useEffect(() => void (you && setHadSeat(true)), [you === null]);
  return (
    <Panel title={`Waiting for ${pluralize(match.seats - players.length, 'more player')}`}>
      <ul class="rows">
        {players.map(({ playerId, ...player }) => (
          <li key={player.seat}>
            <Avatar of={player.seat} players={players} />
            <p class="nameplate grow">
              <SeatLink match={match} seat={player.seat}>
                <PlayerName of={player.seat} players={players} seat={you?.seat ?? null} />
              </SeatLink>
              {playerId && playerId === hostId && <span class="tag">Host</span>}
            </p>
            {isHost && playerId && playerId !== hostId && (
              <Button
                class="small"
                label={`Remove ${displayName(players, player.seat)}`}
                onPress={() => kick(playerId, displayName(players, player.seat))}
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      {isInvited(match) ? <p>You are invited.</p> : match.heldSeats > 0 && <p>{describeHeldSeats(match)}</p>}
      {isShutOut(match) && !myPlayerId.value && (
        <p>
          If that is you, <a href={signInHref()}>sign in</a>.
        </p>
      )}
      <SearchStatus match={match} />
      <MasterLine match={match} />
      <OwnAlias match={match} />
      {you && game?.schemas.entry && (
        <div class="spread">
          <p class="muted">{you.entry === undefined ? 'You bring no entry.' : 'You bring an entry.'}</p>
          <Button onPress={() => withEntry(game, 'Save', (entry) => saveEntry(match.id, entry), you)}>
            Change your entry
          </Button>
        </div>
      )}
      {hadSeat && !you && (
        <MatchNotice
          match={match}
          fact="unseated"
          text="You have lost your seat: the host removed you, or you left on another device."
        />
      )}
      {match.botsAt && (
        <p>
          Bots take the free seats in <Countdown until={match.botsAt} />
        </p>
      )}
      <div ref={useTapGuard<HTMLDivElement>(players.length)} class="row">
        {!you && !isMaster(match) && !isShutOut(match) && (
          <Button
            class="primary grow"
            onPress={() => withAccount(() => withEntry(game, 'Join', join), requireOpenLobby)}
          >
            Take a seat
          </Button>
        )}
        {isInvited(match) && <DeclineButton match={match} />}
        {isHost && (
          <Button onPress={mayStart && (() => client.post('/v1/matches/{id}/start', { params }))}>
            {players.length > 0 ? `Start with ${players.length}` : 'Start early'}
          </Button>
        )}
        {you && <Button onPress={leave('leave')}>Leave</Button>}
        {isHost && <Button onPress={leave('cancel')}>Cancel the match</Button>}
      </div>
      {match.expiresAt && !match.botsAt && (
        <small>It starts when it is full, or lapses on {formatDateTime(match.expiresAt)}.</small>
      )}
    </Panel>
  );
}
