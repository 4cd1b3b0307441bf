import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { useGameName } from '../app/deployment.ts';
import { moment, nameIn } from '../app/words.ts';
import { boardOf } from '../boards/index.ts';
import { restOf } from '../boards/kit/scenes.ts';
import { ownDeadlineOf } from '../summary/words.ts';
import { Countdown, DeadEnd, useTitle } from '../ui/parts.tsx';
import { Chat } from './chat.tsx';
import { useChoice } from './choice.ts';
import { Dock } from './dock.tsx';
import { History } from './history.tsx';
import { type Live, useLiveMatch } from './live.ts';
import { Lobby } from './lobby.tsx';
import { Outcome } from './outcome.tsx';
import { Roster } from './roster.tsx';
import { Rules } from './rules.tsx';
import { MatchActions, OpenVotes } from './votes.tsx';
import './match.css';

export function MatchScreen({ id, inviteCode }: { id: string; inviteCode: string | undefined }): VNode {
  const live = useLiveMatch(id, inviteCode);
  const { match, error, offline } = live;
  if (error) return <DeadEnd title="This match cannot be shown">{error}</DeadEnd>;
  if (match?.status === 'cancelled') return <DeadEnd title="This match was cancelled">Nobody won or lost.</DeadEnd>;
  return (
    <>
      {offline && (
        <p class="notice" role="alert">
          The connection is lost. Trying again…
        </p>
      )}
      {!match && <p class="pending muted">Loading…</p>}
      {match?.status === 'waiting' && <Lobby match={match} inviteCode={inviteCode} />}
      {match?.lastTurn && <Play live={live} match={match} inviteCode={inviteCode} />}
    </>
  );
}

function Play({ live, match, inviteCode }: { live: Live; match: Match; inviteCode: string | undefined }): VNode {
  const { turn, status, you, players } = match;
  const { Table } = boardOf(match.game);
  const name = useGameName(match.game);
  const choice = useChoice(match);
  const [beganAt] = useState(turn);
  const [scene] = live.scenes;
  const shown = live.before ?? match;
  const mayMove =
    (status === 'active' || status === 'paused') && players.some(({ seat, toMove }) => toMove && seat === you?.seat);
  const deadline = ownDeadlineOf(match);
  const hasCompany = players.filter(({ bot }) => !bot).length > 1;
  useTitle(mayMove && !choice.ready ? `Your turn in ${name}` : name);

  return (
    <div class="match">
      <div class="stack stage">
        <div class="spread">
          <h1 class="grow clip">{name}</h1>
          <span class="turn">Turn {scene?.turn ?? turn}</span>
          {deadline && <Countdown until={deadline} />}
        </div>
        {match.pausedUntil && (
          <p class="notice">Paused until {moment(match.pausedUntil)} at the latest. You can still choose a move.</p>
        )}
        {players.map(
          ({ seat, vacationUntil }) =>
            vacationUntil && (
              <p key={seat} class="notice">
                {nameIn(players, seat)} is on vacation until {moment(vacationUntil)}.
              </p>
            ),
        )}
        {status === 'stalled' && (
          <p class="notice">The rules failed on this turn. Every move is kept, and play resumes after a fix.</p>
        )}
        <OpenVotes match={match} />
        {shown.result ? (
          <Outcome match={match} result={shown.result} inviteCode={inviteCode} />
        ) : (
          <Roster match={shown} />
        )}
        <div class="table" onClickCapture={scene && live.skip}>
          <Table
            {...(scene ?? restOf({ state: match.state, events: match.lastTurn?.events ?? [] }))}
            options={match.options}
            players={players}
            seat={you?.seat ?? null}
            open={shown.result ? undefined : match}
            move={scene ? null : choice.move}
            choose={mayMove && !scene ? (move) => choice.send(move, choice.ready) : undefined}
          />
        </div>
        {(scene || !match.result) && (
          <Dock match={match} choice={mayMove ? choice : undefined} scene={scene} skip={live.skip} />
        )}
      </div>
      <div class="stack">
        <History live={live} match={match} />
        {you && hasCompany && <Chat match={match} />}
        <Rules game={match.game} open={beganAt === 1} />
        {!match.result && <MatchActions match={match} />}
      </div>
    </div>
  );
}
