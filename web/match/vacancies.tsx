import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { formatDateTime, formatList, pluralize } from '../app/format.ts';
import { displayName, holderName, listPlayers } from '../app/player-names.ts';
import { arrivalOf, departureOf, handoversOf, isEverySeatHeld, isOutsider, vacanciesOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { Invitations } from '../invitations/invitations.tsx';
import { describeMissing, matchLabel } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { confirm, openDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/parts.tsx';
import { CallOffButton } from './call-off.tsx';
import { MatchNotice } from './match-notice.tsx';

export async function handOverSeat(match: Match): Promise<void> {
  const { id, visibility, rated } = match;
  const cost = arrivalOf(match) ? 'you are not rated for it' : 'you are rated as if you came last';
  const consequence = [
    `Anyone ${visibility === 'private' ? 'with the link ' : ''}can then take it, and from then on you only watch: a move that you have sealed is dropped.`,
    'Until then it is yours, and you can take the offer back.',
    ...(rated ? [`This match is rated: unless you keep the seat, ${cost}.`] : []),
  ];
  if (!(await confirm('Hand over your seat?', consequence.join(' '), 'Offer my seat'))) return;
  await client.put('/v1/matches/{id}/vacancy', { params: { path: { id } } });
  void openInvitations(match, 'Your seat is on offer');
}

function openInvitations(match: Match, title: string): Promise<boolean> {
  return openDialog(title, (done) => <InvitationsDialog opened={match} done={done} />);
}

/** It follows the match by itself, since a dialog gets no new props. */
function InvitationsDialog({ opened, done }: { opened: Match; done(): void }): VNode {
  const latest = useWatchedMatch(opened.id);
  const match = latest ?? opened;
  const isFull = latest !== undefined && vacanciesOf(latest).length === 0;
  useEffect(() => void (isFull && done()), [isFull]);
  return (
    <>
      {!isEverySeatHeld(match) && <p>{describeWhoMayCome(match)}</p>}
      <Invitations match={match} />
    </>
  );
}

function describeWhoMayCome({ visibility }: Match): string {
  return visibility === 'public'
    ? 'The match is listed on the home page. Or invite someone who will play.'
    : 'The match is private, so invite someone who will play.';
}

/** "Ada's seat needs a player." Undefined if no seat is on offer. */
export function describeVacancies(match: Match): string | undefined {
  const [first, ...others] = vacanciesOf(match);
  if (!first) return undefined;
  if (others.length > 0) return `${pluralize(others.length + 1, 'seat')} need a player.`;
  return first.name === null
    ? 'A seat needs a player.'
    : `${displayName(match.players, first.seat)}'s seat needs a player.`;
}

/** For those who can invite, while a seat is on offer. */
export function VacancyPanel({ match }: { match: Match }): VNode | undefined {
  const { joinUrl, expiresAt } = match;
  const text = describeVacancies(match);
  if (!text || !joinUrl) return undefined;
  return (
    <Panel title={describeMissing(match) ?? 'Find a substitute'}>
      <p class="muted">
        {expiresAt
          ? `The clock starts when every seat is taken. The match lapses on ${formatDateTime(expiresAt)}.`
          : text}{' '}
        {!isEverySeatHeld(match) && describeWhoMayCome(match)}
      </p>
      <Invitations match={match} />
      <CallOffButton match={match} />
    </Panel>
  );
}

/** Notices about seats that are on offer, or have just changed hands. */
export function SeatNotices({ match }: { match: Match }): VNode {
  return (
    <>
      <Arrivals match={match} />
      <Vacancies match={match} />
      <MissedSeat match={match} />
      <OwnVacancy match={match} />
    </>
  );
}

function Arrivals({ match }: { match: Match }): VNode | undefined {
  const { players, you, turn } = match;
  const ownSeat = you?.seat ?? departureOf(match)?.seat;
  const recent = handoversOf(match).filter(
    ({ seat, to }) => seat !== ownSeat && to.toTurn === null && to.fromTurn >= turn - 1,
  );
  if (recent.length === 0) return undefined;
  const names = listPlayers(
    players,
    recent.map(({ seat }) => seat),
    Infinity,
  );
  const text = `${names} took over from ${formatList(recent.map(({ from }) => holderName(from)))}.`;
  return <MatchNotice match={match} fact={`arrived ${recent.map(({ to }) => to.playerId)}`} text={text} />;
}

function Vacancies({ match }: { match: Match }): VNode | undefined {
  const { expiresAt, joinUrl, players, you } = match;
  const missing = describeMissing(match);
  if (missing && expiresAt) {
    const isHeld = isEverySeatHeld(match);
    const text = `${isHeld ? 'Waiting for those invited' : missing}, until ${formatDateTime(expiresAt)}.`;
    // These are two facts, so that a player who closed the first is told when a seat is free again.
    return (
      <MatchNotice match={match} fact={isHeld ? 'held' : 'filling'} text={text}>
        {joinUrl && <Button onPress={() => openInvitations(match, missing)}>{isHeld ? 'Show' : 'Invite'}</Button>}
        <CallOffButton match={match} />
      </MatchNotice>
    );
  }
  const seats = vacanciesOf(match).map(({ seat }) => seat);
  const text = describeVacancies(match);
  // The dock tells an outsider.
  if (!text || isOutsider(match) || seats.every((seat) => seat === you?.seat)) return undefined;
  const fact = `vacant ${seats.map((seat) => `${seat}.${players[seat]?.holders?.length ?? 1}`)}`;
  return <MatchNotice match={match} fact={fact} text={text} />;
}

/** Tells a visitor who could have taken a seat that none is left. */
function MissedSeat({ match }: { match: Match }): VNode | undefined {
  const hasVacancy = vacanciesOf(match).length > 0;
  const sawVacancy = useRef(false);
  sawVacancy.current ||= hasVacancy;
  if (hasVacancy || !sawVacancy.current || !isOutsider(match)) return undefined;
  return (
    <MatchNotice match={match} fact="no seat left" text="No seat is on offer any more. You can go on watching.">
      <a class="button" href="#/">
        Other games
      </a>
    </MatchNotice>
  );
}

/** Undefined unless the viewer's seat is on offer. */
export function describeOwnVacancy(match: Match): string | undefined {
  const own = vacanciesOf(match).find(({ seat }) => seat === match.you?.seat);
  if (!own?.toMove) return own && 'Your seat is on offer.';
  return `Your seat is on offer. ${match.secretTurn ? 'A secret move does not keep it.' : 'A new move keeps it.'}`;
}

/** It cannot be closed, since it holds the only way to keep the seat without a move. */
function OwnVacancy({ match }: { match: Match }): VNode | undefined {
  const { id } = match;
  const text = describeOwnVacancy(match);
  if (!text) return undefined;
  return (
    <Notice urgent about={matchLabel(match)} text={text}>
      <Button onPress={() => client.delete('/v1/matches/{id}/vacancy', { params: { path: { id } } })}>
        Keep my seat
      </Button>
    </Notice>
  );
}
