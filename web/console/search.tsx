import type { VNode } from 'preact';
import { type Schemas, TurnsealError } from 'turnseal/client';
import { navigate } from '../app/router.ts';
import { dismissDialog, openDialog } from '../ui/dialog.tsx';
import { Form, VERBATIM } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { matchHref, playerHref, reportHref } from './common/links.ts';
import { inspectMatch } from './common/records.ts';
import { client } from './common/session.ts';
import { Name, PlayerAvatar, Written } from './common/text.tsx';

type FoundPlayer = Schemas['FoundPlayers']['items'][number];

const ID = /^[\w-]{22}$/;
const REPORT_ID = /^[\w-]{22}\.[\w-]{22}$/;
/** A link to a match or a profile, from the web app, a mail or the API. */
const LINK = /^(?:https?:\/\/\S*?|#)?\/(?:matches|players)\/([^/?#\s]+)/;

const FOUND_BY: Record<FoundPlayer['foundBy'], string> = {
  id: 'Has this id',
  handle: 'Has this handle',
  address: 'Has confirmed this address',
  'unconfirmed-address': 'Has not confirmed this address. Anyone can add an address, so it may not be theirs',
  'external-id': 'Has this id in your backend',
};

export function SearchBox(): VNode {
  return (
    <search>
      <Form action="Find" clears onSubmit={(field) => search(field('query'))}>
        <label class="field search">
          <Icon name="search" />
          <input
            name="query"
            aria-label="Find a player, a match or a report"
            placeholder="Handle, mail address, id or link"
            required
            pattern=".*\S.*"
            maxLength={400}
            {...VERBATIM}
          />
        </label>
      </Form>
    </search>
  );
}

/** Goes straight to a single sure result. Others are shown in a dialog, so that no address gets into the history. */
async function search(typed: string): Promise<void> {
  if (REPORT_ID.test(typed)) return navigate(reportHref(typed));
  const query = LINK.exec(typed)?.[1]?.replace('%40', '@') ?? typed;
  const match = ID.test(query) && (await inspectMatch(query).catch(unlessMissing));
  if (match) return navigate(matchHref(match.id));
  const { items } = await client.post('/v1/service/player-searches', { body: { query } });
  const [first] = items;
  if (items.length === 1 && first && first.foundBy !== 'unconfirmed-address') return navigate(playerHref(first.id));
  void openDialog(first ? 'Players found' : 'Nothing found', () => <Results query={typed} players={items} />);
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof TurnsealError && error.code === 'match-not-found') return undefined;
  throw error;
}

function Results({ query, players }: { query: string; players: FoundPlayer[] }): VNode {
  return (
    <>
      <p class="bubble">
        <Written text={query} />
      </p>
      {players.length === 0 && (
        <p>
          No player has this id, handle or mail address, and no match has this id. Names are not unique, so they cannot
          be searched for. Ask the player for the link to one of their matches, which lists its players.
        </p>
      )}
      <ul class="rows">
        {players.map((player) => (
          <li key={player.id}>
            <PlayerAvatar of={player} />
            <div class="lines">
              <a href={playerHref(player.id)} onClick={dismissDialog}>
                <Name of={player} /> {player.handle && `@${player.handle}`}
              </a>
              <small>{FOUND_BY[player.foundBy]}.</small>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
