import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { withAccount } from '../account/guest.tsx';
import type { Game } from '../app/deployment.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { explainRefusal } from '../invitations/refusals.ts';
import { Checkbox, Form } from '../ui/form.tsx';
import { EntryField } from './entry.tsx';
import {
  DAY_SECONDS,
  HouseRules,
  PaceFields,
  RatedFields,
  readSettings,
  SeatFields,
  TermFields,
  TitleField,
} from './match-fields.tsx';

export function ChallengeForm({ game, opponent }: { game: Game; opponent: Schemas['Player'] }): VNode {
  // The friend may accept when the challenger is not at their screen, so turns are long by default.
  const [pace, setPace] = useState(String(DAY_SECONDS));
  const [isRated, setRated] = useState(false);
  async function send(field: (name: string) => string): Promise<void> {
    const settings = { ...readSettings(game, field), startNow: field('startNow') !== '' };
    // Otherwise the match would be full, and start, before the invitation was sent.
    if (settings.seats - (settings.bots ?? 0) < 2) throw new Error('Leave a seat for your friend.');
    await withAccount(async () => {
      const match = await client.challenge(opponent.id, settings).catch(explainRefusal);
      navigate(matchHref(match.id));
    });
  }
  return (
    <Form class="stack" action="Send the challenge" onSubmit={send}>
      <div class="fields">
        <PaceFields game={game} pace={pace} onPace={setPace} />
        <RatedFields game={game} isRated={isRated} onRated={setRated} />
      </div>
      <Checkbox
        name="startNow"
        label="Move first"
        hint={`Seal your first move now. The clock starts when they accept.${game.schemas.entry ? ' They cannot bring an entry.' : ''}`}
      />
      <EntryField game={game} />
      <details>
        <summary>More settings</summary>
        <div class="fields">
          <TitleField />
          <SeatFields game={game} label="Seats, with yours" initial={Math.max(2, game.seats.min)} />
          <TermFields pace={pace} />
        </div>
      </details>
      {!isRated && <HouseRules game={game} />}
    </Form>
  );
}
