import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withAccount } from '../account/guest.tsx';
import { type Game, listedGame } from '../app/deployment.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { boardOf, versionOf } from '../boards/index.ts';
import { Form } from '../ui/form.tsx';
import { ErrorPage, useTitle } from '../ui/parts.tsx';
import { CampaignFields, readCampaign } from './campaign.tsx';
import { EntryField } from './entry.tsx';
import {
  HouseRules,
  PaceFields,
  RatedFields,
  readSettings,
  SeatFields,
  TermFields,
  TitleField,
} from './match-fields.tsx';
import { defaultSeats } from './quick-start.tsx';
import { Rules } from './rules.tsx';

export function NewMatchScreen({ id }: { id: string }): VNode {
  const game = listedGame(id);
  return game ? <NewMatch game={game} /> : <ErrorPage title="No such game">This server does not offer it.</ErrorPage>;
}

function NewMatch({ game }: { game: Game }): VNode {
  const [pace, setPace] = useState(String(game.turnSeconds));
  const [isRated, setRated] = useState(false);
  const [isMaster, setMaster] = useState(false);
  const { Cover } = boardOf(versionOf(game));
  function create(field: (name: string) => string): Promise<void> {
    const body = { ...readCampaign(game, field), ...readSettings(game, field) };
    return withAccount(async () => navigate(matchHref((await client.post('/v1/matches', { body })).id)));
  }
  useTitle(game.name);
  return (
    <div class="stack narrow">
      <div class="game">
        <Cover />
        <section>
          <h1>{game.name}</h1>
          <p class="muted">Set up a match, and get a link to send to your friends.</p>
          <Form class="stack" action="Create the match" onSubmit={create}>
            <TitleField />
            <div class="fields">
              <SeatFields game={game} label={isMaster ? 'Seats' : 'Seats, with yours'} initial={defaultSeats(game)} />
              <PaceFields game={game} pace={pace} onPace={setPace} />
              <RatedFields game={game} isRated={isRated} onRated={setRated} />
              <TermFields pace={pace} />
            </div>
            {!isMaster && <EntryField game={game} />}
            <details>
              <summary>For organisers</summary>
              <CampaignFields game={game} onMaster={setMaster} />
            </details>
            {!isRated && <HouseRules game={game} />}
          </Form>
        </section>
      </div>
      <Rules of={versionOf(game)} open />
    </div>
  );
}
