import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { deployment, type Game } from '../app/deployment.ts';
import { SLOW_REFRESH_SECONDS, useLiveUpdates } from '../app/live-updates.ts';
import { type LoadedList, type Page, useList } from '../app/loaders.ts';
import { historyHref } from '../app/router.ts';
import { mayTakeVacancy } from '../app/seating.ts';
import { client, session } from '../app/session.ts';
import { boardOf, versionOf } from '../boards/index.ts';
import { announceDecline } from '../invitations/sent.tsx';
import { BotLevelField } from '../lobby/bot-level.tsx';
import { openQuickMatchDialog } from '../lobby/quick-match.tsx';
import { playBots, playBotsLabel } from '../lobby/quick-start.tsx';
import { SearchesPanel } from '../lobby/searches.tsx';
import { MatchRow } from '../summary/match-row.tsx';
import { readOpenThenEnded, readOwnMatches } from '../summary/own-matches.ts';
import { Button } from '../ui/button.tsx';
import { Pending, useTitle } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { Friends } from './friends.tsx';
import { type Inbox, ReceivedInvitation, useInbox } from './received-invitations.tsx';
import './screens.css';

const POLL_SECONDS = 20;
const EMPTY_PAGE = { items: [], nextCursor: null };

export function Home(): VNode {
  const { games, server } = deployment();
  const player = session.value?.player;
  const readAwaiting = async (cursor?: string): Promise<Page<Match>> =>
    player ? readOwnMatches({ awaiting: true, order: 'deadline', cursor }) : EMPTY_PAGE;
  const isLive = useLiveUpdates({
    onMessage(message) {
      if (message.type === 'notice' && message.notice.type === 'match.invited') return inbox.reload();
      announceDecline(message);
      awaiting.reload();
      mine.reload();
      offers.reload();
    },
  });
  // A signed-out visitor has no urgent data, so on a server with sockets they poll rarely too.
  const refreshSeconds = isLive || (!player && server.liveUrl) ? SLOW_REFRESH_SECONDS : POLL_SECONDS;
  const awaiting = useList(`awaiting ${player?.id}`, readAwaiting, refreshSeconds);
  const mine = useList(`mine ${player?.id}`, async () => (player ? readOpenThenEnded() : EMPTY_PAGE), refreshSeconds);
  const myOffers = async (cursor?: string): Promise<Page<Match>> =>
    player ? client.get('/v1/me/rematches', { params: { query: { cursor } } }) : EMPTY_PAGE;
  const offers = useList(`offers ${player?.id}`, myOffers, refreshSeconds);
  const inbox = useInbox(refreshSeconds);
  const publicMatches = (status: 'waiting' | 'active' | 'vacant') => (cursor?: string) =>
    client.get('/v1/matches', { params: { query: { status, cursor, limit: 8 } } });
  const open = useList(`open ${player?.id}`, publicMatches('waiting'), refreshSeconds);
  const inPlay = useList(`in play ${player?.id}`, publicMatches('active'), SLOW_REFRESH_SECONDS);
  async function readVacant(cursor?: string): Promise<Page<Match>> {
    const page = await publicMatches('vacant')(cursor);
    return { ...page, items: page.items.filter(mayTakeVacancy) };
  }
  const vacant = useList(`vacant ${player?.id}`, readVacant, refreshSeconds);
  const waiting = (awaiting.data?.items.length ?? 0) + (inbox.data?.items.length ?? 0);
  useTitle(waiting ? `(${waiting}) Your turn` : 'Play');

  return (
    <>
      <div class="hero">
        <h1>Everyone moves at once.</h1>
        <p class="muted">Choose in secret, seal your move, and watch the turn unfold. Play in seconds, or over days.</p>
      </div>
      <div class="columns">
        {player && (
          <Matches
            title="Your turn"
            list={awaiting}
            offers={offers}
            inbox={inbox}
            empty="No match is waiting for your move."
          />
        )}
        <Friends />
      </div>
      <div class="bot-level">
        <BotLevelField hint="Play against bots in private, with a day a turn." />
      </div>
      <ul class="games">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <div class="columns">
        {player && (
          <Matches title="Your matches" list={mine} allHref={historyHref()} empty="None yet. Pick a game above." />
        )}
        <Matches title="Open tables" list={open} empty="Nobody is waiting for players just now." />
        <Matches title="In play, to watch" list={inPlay} empty="No public match is in play just now." />
      </div>
      {/* These come and go, so they are below the other lists, which they would otherwise move. */}
      <SearchesPanel matches={mine.data?.items ?? []} onStop={mine.reload} />
      {Boolean(vacant.data?.items.length) && <Matches title="Seats that need a player" list={vacant} />}
      <p class="row links">
        <a href="#/leaderboards">See the rankings</a>
        <a href="#/replay">Check a replay file</a>
        <a href="/docs">Build on the API</a>
      </p>
    </>
  );
}

function GameCard({ game }: { game: Game }): VNode {
  const { Cover } = boardOf(versionOf(game));
  return (
    <li class="game">
      <Cover />
      <section aria-label={game.name}>
        <div class="spread">
          <h2>{game.name}</h2>
          <span class="tag">{[...new Set([game.seats.min, game.seats.max])].join('–')} players</span>
        </div>
        <p class="muted grow">{game.description}</p>
        <div class="button-grid">
          <Button class="primary" onPress={() => playBots(game)}>
            {playBotsLabel(game)}
          </Button>
          <Button onPress={game.seats.max > 1 && (() => openQuickMatchDialog(game))}>Quick match</Button>
          <a class="button" href={`#/games/${game.id}`}>
            Invite friends
          </a>
        </div>
      </section>
    </li>
  );
}

interface MatchesProps {
  title: string;
  list: LoadedList<Match>;
  /** Rematches to list after the matches. */
  offers?: LoadedList<Match>;
  /** Invitations to list before the matches. */
  inbox?: Inbox;
  empty?: string;
  /** The page that has the whole list. */
  allHref?: string;
}

/** A list of matches. Its height is fixed, so that the layout does not shift when it loads. */
function Matches({ title, list, offers, inbox, empty, allHref }: MatchesProps): VNode {
  const { items: matches = [], unreadable } = list.data ?? {};
  const items = [...matches, ...(list.data ? (offers?.data?.items ?? []) : [])];
  const invitations = inbox?.data?.items ?? [];
  function reload(): void {
    list.reload();
    offers?.reload();
    inbox?.reload();
  }
  const error =
    list.error ?? offers?.error ?? inbox?.error ?? (unreadable && 'Some of your matches could not be read just now.');
  const more = list.more ?? offers?.more ?? inbox?.more;
  const box = useTapGuard<HTMLDivElement>([...invitations, ...items].map(({ id }) => id).join());
  return (
    <section class="panel" aria-label={title}>
      <div class="spread">
        <h2 class="grow">{title}</h2>
        {allHref && (
          <a class="button small" href={allHref}>
            See all
          </a>
        )}
        <Button class="small" label={`${title}: look again`} onPress={reload}>
          Look again
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div ref={box} class="log matches" tabIndex={0}>
        {(error || !list.data) && <Pending error={error} reload={reload} />}
        {!error && list.data && items.length + invitations.length === 0 && <p class="muted">{empty}</p>}
        <ul class="rows">
          {invitations.map((invitation) => (
            <ReceivedInvitation key={invitation.id} invitation={invitation} onAnswer={reload} />
          ))}
          {items.map((match, index) => (
            <MatchRow key={match.id} match={match} isOffer={index >= matches.length} />
          ))}
        </ul>
        {more && <Button onPress={more}>Show more</Button>}
      </div>
    </section>
  );
}
