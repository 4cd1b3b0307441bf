import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { formatDateTime, formatDuration, isolate } from '../app/format.ts';
import { collectPages, type Loaded, type Page, useLoad } from '../app/loaders.ts';
import { displayName, holderName, playersIn } from '../app/player-names.ts';
import { linkInviteCode } from '../app/router.ts';
import { isMaster } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { describeValue } from '../boards/generic/data.tsx';
import { withNames } from '../boards/generic/seats.ts';
import { Panel, Pending } from '../ui/parts.tsx';
import { MatchNotice } from './match-notice.tsx';

type Ruling = Schemas['Ruling'];

/** Says who the game master is. Nothing if the match has none, or a backend is. */
export function MasterLine({ match }: { match: Match }): VNode | undefined {
  if (match.gameMasterId === null) return undefined;
  const who = isMaster(match) ? 'You are' : `${holderName({ name: match.gameMasterName })} is`;
  return <p class="muted">{who} the game master.</p>;
}

/** The log of rulings, newest first, and a notice of a recent one. Nothing if there is no master and no ruling. */
export function Rulings({ match }: { match: Match }): VNode | undefined {
  const { rulingCount, gameMasterId, turn, status } = match;
  const loaded = useRulings(match);
  const rulings = loaded.data ?? [];
  const latest = rulings.at(-1);
  const isNews = latest && latest.turn >= turn - 1 && status !== 'finished' && status !== 'cancelled';
  if (rulingCount === 0 && gameMasterId === null) return undefined;
  return (
    <Panel title="Rulings">
      <MasterLine match={match} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div class="log stack rulings" role="log" aria-label="Rulings so far" tabIndex={0}>
        {(loaded.error || !loaded.data) && <Pending {...loaded} />}
        {loaded.data && rulingCount === 0 && <p class="muted">There has been no ruling yet.</p>}
        {rulings.toReversed().map((ruling) => (
          <RulingItem key={ruling.id} match={match} ruling={ruling} />
        ))}
      </div>
      {isNews && !isMaster(match) && (
        <MatchNotice
          match={match}
          fact={`ruling ${latest.id}`}
          text={`The game master ${describeRuling(match, latest)}.${latest.note ? ` “${isolate(latest.note)}”` : ''}`}
        />
      )}
    </Panel>
  );
}

/** Loads them again when there is a new one, and when an amendment's outcome or content may have become known. */
function useRulings(match: Match): Loaded<Ruling[]> {
  const { id, rulingCount, turn, status } = match;
  const query = { inviteCode: linkInviteCode.value, limit: 100 };
  const read = (cursor?: string): Promise<Page<Ruling>> =>
    client.get('/v1/matches/{id}/rulings', { params: { path: { id }, query: { ...query, cursor } } });
  const loaded = useLoad(id, async () => (rulingCount > 0 ? (await collectPages(read)).items : []));
  const hasPending = loaded.data?.some((ruling) => ruling.outcome === 'pending' && ruling.turn < turn);
  const stamp = `${rulingCount} ${status === 'finished'} ${isMaster(match)}`;
  const loadedAt = useRef(stamp);
  useEffect(() => {
    if (hasPending || stamp !== loadedAt.current) loaded.reload();
    loadedAt.current = stamp;
  }, [stamp, hasPending]);
  return loaded;
}

function describeRuling({ players }: Match, { type, turn, seconds = 0, seat = 0, outcome }: Ruling): string {
  if (type === 'extend') return `added ${formatDuration(seconds)} to the turn`;
  if (type === 'vacate') {
    // Someone may have taken the seat in the same turn, so it is named after its holder in the turn before.
    const before = playersIn(turn - 1, players);
    return `offered ${displayName(before, seat)}'s seat`;
  }
  if (type !== 'amend')
    return { pause: 'paused the match', resume: 'resumed the match', abort: 'ended the match' }[type];
  if (outcome === 'pending') return "made an amendment, which follows this turn's moves";
  return outcome === 'applied' ? 'amended the game' : 'made an amendment, which was left out';
}

function RulingItem({ match, ruling }: { match: Match; ruling: Ruling }): VNode {
  const { turn, madeAt, note, amendment } = ruling;
  const what = describeRuling(match, ruling);
  const name = (seat: number): string => displayName(playersIn(turn, match.players), seat);
  return (
    <div>
      <small>
        Turn {turn} · {formatDateTime(madeAt)}
      </small>
      <p>
        <b>{what.charAt(0).toUpperCase() + what.slice(1)}.</b>
      </p>
      {/* A ruling does not say which version's schema it follows, so only a field called `seat` becomes a name. */}
      {amendment !== undefined && <p class="muted">{describeValue(withNames(amendment, undefined, name))}.</p>}
      {note && (
        <p class="note" dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}
