import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import type { Game } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { Input, Select } from '../ui/form.tsx';
import { BotLevelField, botLevel } from './bot-level.tsx';
import { readEntry } from './entry.tsx';
import { OptionFields, readOptions } from './options.tsx';
import { mayBeRated, RatedOptionsField, readRatedOptions } from './rated-options.tsx';
import { ReliabilityField, readReliability } from './reliability.tsx';
import { readSchedule, ScheduleFields } from './schedule.tsx';

// The settings of a new match, in groups that the form for a match and the form for a challenge each lay out.

const TURN_LENGTHS = [10, 30, 60, 300, 3600, 86_400, 259_200];

/** With turns of a day or more, a new match waits for vacations by default. */
export const DAY_SECONDS = 86_400;

/** Drop-downs, by field name. The first option of each is the default. */
const CHOICES = {
  visibility: { label: 'Who may join or watch', private: 'Those with the link', public: 'Anyone' },
  absent: {
    label: 'After three missed turns',
    forfeit: 'The player forfeits',
    bot: 'A bot stands in',
    substitute: 'The seat is offered',
  },
  bank: { label: 'Time bank', 0: 'None', 3: 'Three turns of spare time', 10: 'Ten turns of spare time' },
  revealSeconds: { label: 'Extra time to watch each reveal', 0: 'None', 3: '3 seconds', 10: '10 seconds' },
  names: { label: 'Names', shown: 'Shown to all', hidden: 'Hidden until the end' },
};

function secondsOf(pace: string): number {
  return pace === 'daily' ? DAY_SECONDS : Number(pace);
}

export function readSettings(game: Game, field: (name: string) => string): Schemas['NewMatch'] {
  const turnSeconds = secondsOf(field('pace'));
  const seconds = Math.min(30 * DAY_SECONDS, Number(field('bank')) * turnSeconds);
  const clock = field('pace') === 'daily' ? { schedule: readSchedule(field) } : { turnSeconds };
  const rated = field('rated') === 'yes';
  return {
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
    rated,
    minReliability: readReliability(field),
    anonymous: field('names') === 'hidden',
    entry: readEntry(field),
    options: rated ? readRatedOptions(game, field) : readOptions(game, field),
  };
}

export function TitleField(): VNode {
  return <Input label="Title" name="title" placeholder="Optional" autocomplete="off" dir="auto" />;
}

export function SeatFields({ game, label, initial }: { game: Game; label: string; initial: number }): VNode {
  const { min, max } = game.seats;
  return (
    <>
      <Input label={label} name="seats" type="number" required min={min} max={max} defaultValue={initial} />
      <Input label="Bots among them" name="bots" type="number" required min={0} max={max - 1} defaultValue={0} />
      <BotLevelField />
    </>
  );
}

/** A `pace` is the seconds of a turn, or `daily`. */
export function PaceFields({ game, pace, onPace }: { game: Game; pace: string; onPace(pace: string): void }): VNode {
  const turnLengths = [...new Set([...TURN_LENGTHS, game.turnSeconds])].sort((a, b) => a - b);
  return (
    <>
      <Select
        label="Time for a turn"
        name="pace"
        choices={[
          ...turnLengths.map((seconds) => [String(seconds), formatDuration(seconds)] as const),
          ['daily', 'Until a set time of day'],
        ]}
        value={pace}
        onChange={onPace}
      />
      {pace === 'daily' && <ScheduleFields />}
    </>
  );
}

interface RatedProps {
  game: Game;
  isRated: boolean;
  onRated(isRated: boolean): void;
}

export function RatedFields({ game, isRated, onRated }: RatedProps): VNode | undefined {
  if (!mayBeRated(game)) return undefined;
  return (
    <>
      <Select
        label="Rankings"
        name="rated"
        choices={[
          ['no', 'A friendly match'],
          ['yes', 'A rated match, with no bots'],
        ]}
        onChange={(answer) => onRated(answer === 'yes')}
      />
      {isRated && <RatedOptionsField game={game} />}
    </>
  );
}

export function TermFields({ pace }: { pace: string }): VNode {
  const [isAnonymous, setAnonymous] = useState(false);
  const isCorrespondence = secondsOf(pace) >= DAY_SECONDS;
  return (
    <>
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
      <ReliabilityField />
    </>
  );
}

export function HouseRules({ game }: { game: Game }): VNode {
  return (
    <details>
      <summary>House rules</summary>
      <OptionFields game={game} />
    </details>
  );
}
