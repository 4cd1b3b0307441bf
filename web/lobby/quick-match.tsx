import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withAccount } from '../account/guest.tsx';
import type { Game } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Select } from '../ui/form.tsx';
import { BotLevelField, botLevel } from './bot-level.tsx';
import { EntryField, readEntry, settleEntry } from './entry.tsx';
import { trackLobby } from './joined-lobbies.tsx';
import { DAY_SECONDS } from './match-fields.tsx';
import { defaultSeats } from './quick-start.tsx';
import { mayBeRated, RatedOptionsField, readRatedOptions } from './rated-options.tsx';
import { ReliabilityField, readReliability } from './reliability.tsx';
import { OpenSearches } from './searches.tsx';

/** What to do if nobody comes: a number is the seconds until bots do. The first of each is the default. */
const WAITS: Record<'live' | 'slow', [string, string][]> = {
  live: [
    ['15', 'Bring in bots after 15 seconds'],
    ['60', 'Bring in bots after a minute'],
  ],
  slow: [
    ['people', 'Keep waiting, for a friendly match'],
    [String(DAY_SECONDS), 'Bring in bots after a day'],
  ],
};

export function openQuickMatchDialog(game: Game, { isSlow = false } = {}): Promise<void> {
  return withAccount(() =>
    openDialog(`Quick match: ${game.name}`, () => <QuickMatch game={game} startsSlow={isSlow} />),
  );
}

/** The form has few settings, because players are only matched with others who chose the same ones. */
function QuickMatch({ game, startsSlow }: { game: Game; startsSlow: boolean }): VNode {
  const { min, max } = game.seats;
  const sizes = [...new Set([Math.max(min, 2), defaultSeats(game), Math.max(min, Math.min(max, 10))])];
  const liveSeconds = Math.min(game.turnSeconds, 60);
  const [turnSeconds, setTurnSeconds] = useState(startsSlow ? DAY_SECONDS : liveSeconds);
  const isSlow = turnSeconds === DAY_SECONDS;
  const waits = [
    ...WAITS[isSlow ? 'slow' : 'live'],
    ...(mayBeRated(game) ? [['rated', 'Keep waiting, for a rated match'] as const] : []),
  ];
  const [chosenWait, setWait] = useState<string>();
  const wait = (waits.find(([value]) => value === chosenWait) ?? waits[0])?.[0];
  const rated = wait === 'rated';
  const botsAfterSeconds = Number(wait) || undefined;

  async function find(field: (name: string) => string): Promise<void> {
    const body = {
      game: game.id,
      seats: Number(field('seats')),
      turnSeconds,
      rated,
      options: rated ? readRatedOptions(game, field) : undefined,
      minReliability: readReliability(field),
      entry: readEntry(field),
      another: isSlow,
      ...(botsAfterSeconds && { botsAfterSeconds, botLevel: botLevel.value }),
    };
    const match = await client.post('/v1/quick-match', { body });
    trackLobby(match);
    await settleEntry(match, body.entry);
    navigate(matchHref(match.id));
  }
  return (
    <>
      <Form class="stack" action="Find a match" onSubmit={find}>
        <p class="muted">
          {isSlow ? 'You need not wait here. Each search finds one more match.' : 'Play whoever else is looking.'}
        </p>
        <div class="pair">
          <Select label="Players" name="seats" choices={sizes.map((size) => [size, String(size)])} />
          <Select
            label="Time for a turn"
            choices={[liveSeconds, DAY_SECONDS].map((seconds) => [seconds, formatDuration(seconds)] as const)}
            value={turnSeconds}
            onChange={(seconds) => setTurnSeconds(seconds)}
          />
        </div>
        <Select label="If nobody comes" choices={waits} value={wait} onChange={(value) => setWait(value)} />
        {botsAfterSeconds && <BotLevelField />}
        {rated && <RatedOptionsField game={game} />}
        <ReliabilityField />
        <EntryField game={game} />
      </Form>
      {isSlow && <OpenSearches game={game.id} />}
    </>
  );
}
