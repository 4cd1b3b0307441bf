import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import type { Game } from '../app/deployment.ts';
import { Checkbox } from '../ui/form.tsx';

/** Players who may vote to pause may also vote to resume. */
const VOTES = [
  ['pause', 'Pause'],
  ['extend', 'Add time'],
  ['draw', 'Draw'],
] as const;

function votesOf({ agreedDraw }: Game): (typeof VOTES)[number][] {
  return VOTES.filter(([kind]) => kind !== 'draw' || agreedDraw);
}

/** The settings of a new match that only an organiser needs. */
export function CampaignFields({ game, onMaster }: { game: Game; onMaster(isMaster: boolean): void }): VNode {
  return (
    <div class="stack">
      <Checkbox
        name="gameMaster"
        label="I am the game master"
        hint="You take no seat and see no secrets. You can pause, add time, offer a seat or end the match."
        onChange={(event) => onMaster(event.currentTarget.checked)}
      />
      <Checkbox
        name="startNow"
        label="Start now"
        hint="Players can move as they arrive. The first turn waits until every seat is taken."
      />
      <fieldset class="row votes">
        <legend>Players may vote to</legend>
        {votesOf(game).map(([kind, label]) => (
          <Checkbox key={kind} name={`votes.${kind}`} label={label} defaultChecked />
        ))}
      </fieldset>
    </div>
  );
}

export function readCampaign(game: Game, field: (name: string) => string): Partial<Schemas['NewMatch']> {
  const offered = votesOf(game).map(([kind]) => kind);
  const allowed = offered.filter((kind) => field(`votes.${kind}`) !== '');
  return {
    gameMaster: field('gameMaster') !== '',
    startNow: field('startNow') !== '',
    allowedVotes: allowed.length < offered.length ? allowed : undefined,
  };
}
