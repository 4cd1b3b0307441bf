import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Frame, PlayReply, Step } from 'turnseal/workbench';
import { formatDuration } from '../app/format.ts';
import { custom } from '../boards/custom/module.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Failure, JsonPanel, stackOf } from './panels.tsx';
import { SeatPanel } from './seat-panel.tsx';
import { SettingsForm } from './settings-form.tsx';
import { advance, branchSteps, draft, goTo, playReply, script } from './state.ts';

const MAX_BOT_TURNS = 1000;

export function Workbench(): VNode {
  const reply = playReply.value;
  const failures = custom.failure ? [{ title: 'The boards did not load.', stack: stackOf(custom.failure) }] : [];
  return (
    <main>
      <h1>{reply?.game?.name ?? 'Workbench'}</h1>
      {[...(reply?.errors ?? []), ...failures].map((failure) => (
        <Failure key={failure.title} {...failure} />
      ))}
      {reply?.warnings.map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      {reply && <SettingsForm reply={reply} />}
      {reply?.frame && reply.game && <Play frame={reply.frame} game={reply.game} />}
    </main>
  );
}

function Play({ frame, game }: { frame: Frame; game: NonNullable<PlayReply['game']> }): VNode {
  const { played, turn, seconds } = frame;
  const [useBots, setUseBots] = useState(true);
  const step: Step = { ...draft.value, bots: useBots ? played.toMove : [] };
  const status = played.result
    ? `Ended in turn ${turn}: ${JSON.stringify(played.result)} ${game.endings?.[played.result.reason] ?? ''}`
    : `Turn ${turn + 1} is open, for ${formatDuration(seconds)}.${played.secret ? ' Who moves is a secret.' : ''}`;

  return (
    <>
      <section class="panel controls" aria-label="Controls">
        <p role="status">{status}</p>
        <div class="row">
          <Button class="primary" onPress={!played.result && (() => advance(step))}>
            Play the turn
          </Button>
          <Button onPress={!played.result && (() => advance({ ...step, bots: played.toMove }, MAX_BOT_TURNS))}>
            Let bots finish
          </Button>
          <label class="row">
            <input type="checkbox" checked={useBots} onChange={() => setUseBots(!useBots)} /> Bots move where you have
            not
          </label>
          <Timeline shown={turn} />
        </div>
      </section>
      <div class="seat-panels">
        {frame.perspectives.map((perspective) => (
          <SeatPanel key={perspective.viewer ?? -1} frame={frame} perspective={perspective} game={game} />
        ))}
      </div>
      <div class="columns">
        <JsonPanel title="State" value={played.state} />
        <JsonPanel title={`Events of turn ${turn}`} value={played.events} />
        <JsonPanel title={`Moves of turn ${turn}`} value={played.moves} />
      </div>
    </>
  );
}

function Timeline({ shown }: { shown: number }): VNode {
  const { branches, branch } = script.value;
  const last = branchSteps.value.length;
  return (
    <div class="row">
      <Button label="Step back" onPress={shown > 0 && (() => goTo(shown - 1))}>
        <Icon name="left" />
      </Button>
      <input
        type="range"
        aria-label="Turn"
        min={0}
        max={last}
        value={shown}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Button label="Step forward" onPress={shown < last && (() => goTo(shown + 1))}>
        <Icon name="right" />
      </Button>
      {branches.length > 1 &&
        branches.map((steps, index) => (
          <Button key={index} class="small" pressed={index === branch} onPress={() => goTo(steps.length, index)}>
            Branch {index + 1}
          </Button>
        ))}
    </div>
  );
}
