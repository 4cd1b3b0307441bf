import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { withAccount } from '../account/guest.tsx';
import { type Game, listedGame } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { boardOf, versionOf } from '../boards/index.ts';
import { Form, Input, Select } from '../ui/form.tsx';
import { ErrorPage, useTitle } from '../ui/parts.tsx';
import { BotLevelField, botLevel } from './bot-level.tsx';
import { CampaignFields, readCampaign } from './campaign.tsx';
import { EntryField, readEntry } from './entry.tsx';
import { OptionFields, readOptions } from './options.tsx';
import { defaultSeats } from './quick-start.tsx';
import { Rules } from './rules.tsx';
import { readSchedule, ScheduleFields } from './schedule.tsx';

const TURN_LENGTHS = [10, 30, 60, 300, 3600, 86_400, 259_200];

/** With turns of a day or more, a new match waits for vacations by default. */
const DAY_SECONDS = 86_400;

/** The form's drop-downs, by field name. The first option of each is the default. */
const CHOICES = {
  visibility: { label: 'Who may join or watch', private: 'Those with the link', public: 'Anyone' },
  absent: {
    label: 'After three missed turns',
    forfeit: 'The player forfeits',
    bot: 'A bot stands in',
    substitute: 'The seat is offered',
  },
  rated: { label: 'Rankings', no: 'A friendly match', yes: 'Rated: no bots, usual rules' },
  bank: { label: 'Time bank', 0: 'None', 3: 'Three turns of spare time', 10: 'Ten turns of spare time' },
  revealSeconds: { label: 'Extra time to watch each reveal', 0: 'None', 3: '3 seconds', 10: '10 seconds' },
  names: { label: 'Names', shown: 'Shown to all', hidden: 'Hidden until the end' },
};

function secondsOf(pace: string): number {
  return pace === 'daily' ? DAY_SECONDS : Number(pace);
}

function readSettings(game: Game, field: (name: string) => string): Schemas['NewMatch'] {
  const turnSeconds = secondsOf(field('pace'));
  const seconds = Math.min(30 * DAY_SECONDS, Number(field('bank')) * turnSeconds);
  const clock = field('pace') === 'daily' ? { schedule: readSchedule(field) } : { turnSeconds };
  return {
    ...readCampaign(game, field),
    game: game.id,
    title: field('title') || undefined,
    seats: Number(field('seats')),
    bots: Number(field('bots')),
    botLevel: botLevel.value,
    ...clock,
    revealSeconds: Number(field('revealSeconds')),
    timeBank: seconds > 0 ? { seconds } : undefined,
    vacations: field('vacations') === 'wait',
    visibility: field('visibility') === 'public' ? 'public' : 'private',
    onMissedLimit: (['bot', 'substitute'] as const).find((choice) => choice === field('absent')) ?? 'forfeit',
    rated: field('rated') === 'yes',
    anonymous: field('names') === 'hidden',
    entry: readEntry(field),
    options: readOptions(game, field),
  };
}

export function NewMatchScreen({ id }: { id: string }): VNode {
  const game = listedGame(id);
  return game ? <NewMatch game={game} /> : <ErrorPage title="No such game">This server does not offer it.</ErrorPage>;
}

function NewMatch({ game }: { game: Game }): VNode {
  const [pace, setPace] = useState(String(game.turnSeconds));
  const [isAnonymous, setAnonymous] = useState(false);
  const [isMaster, setMaster] = useState(false);
  const isCorrespondence = secondsOf(pace) >= DAY_SECONDS;
  const { Cover } = boardOf(versionOf(game));
  const turnLengths = [...new Set([...TURN_LENGTHS, game.turnSeconds])].sort((a, b) => a - b);
  const create = (body: Schemas['NewMatch']): Promise<void> =>
    withAccount(async () => navigate(matchHref((await client.post('/v1/matches', { body })).id)));
  useTitle(game.name);
  return (
    <div class="stack narrow">
      <div class="game">
        <Cover />
        <section>
          <h1>{game.name}</h1>
          <p class="muted">Set up a match, and get a link to send to your friends.</p>
          <Form class="stack" action="Create the match" onSubmit={(field) => create(readSettings(game, field))}>
            <Input label="Title" name="title" placeholder="Optional" autocomplete="off" dir="auto" />
            <div class="fields">
              <Input
                label={isMaster ? 'Seats' : 'Seats, with yours'}
                name="seats"
                type="number"
                required
                min={game.seats.min}
                max={game.seats.max}
                defaultValue={defaultSeats(game)}
              />
              <Input
                label="Bots among them"
                name="bots"
                type="number"
                required
                min={0}
                max={game.seats.max - 1}
                defaultValue={0}
              />
              <BotLevelField />
              <Select
                label="Time for a turn"
                name="pace"
                choices={[
                  ...turnLengths.map((seconds) => [String(seconds), formatDuration(seconds)] as const),
                  ['daily', 'Until a set time of day'],
                ]}
                value={pace}
                onChange={(value) => setPace(value)}
              />
              {pace === 'daily' && <ScheduleFields />}
              {Object.entries(CHOICES).map(([name, { label, ...choices }]) => (
                <Select
                  key={name}
                  name={name}
                  label={label}
                  choices={Object.entries(choices)}
                  onChange={(value) => name === 'names' && setAnonymous(value === 'hidden')}
                />
              ))}
              {!isAnonymous && (
                <Select
                  key={isCorrespondence}
                  name="vacations"
                  label="When a player is on vacation"
                  choices={[
                    ['wait', 'The match waits'],
                    ['play', 'The clock runs on'],
                  ]}
                  initial={isCorrespondence ? 'wait' : 'play'}
                />
              )}
            </div>
            {!isMaster && <EntryField game={game} />}
            <details>
              <summary>For organisers</summary>
              <CampaignFields game={game} onMaster={setMaster} />
            </details>
            <details>
              <summary>House rules</summary>
              <OptionFields game={game} />
            </details>
          </Form>
        </section>
      </div>
      <Rules of={versionOf(game)} open />
    </div>
  );
}
