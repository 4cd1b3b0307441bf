import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Replay } from 'turnseal/core';
import { gameName, useGameOf } from '../app/deployment.ts';
import { boardOf } from '../boards/index.ts';
import { allowsMotion, finalSceneOf, SCENE_MS } from '../boards/kit/scenes.ts';
import { versionAfter, versionDuring } from '../boards/kit/versions.ts';
import { describeReplayEnding } from '../match/ending.tsx';
import { SeatHolders } from '../match/seat-holders.tsx';
import { type Stories, tell } from '../match/story.ts';
import { TurnLog } from '../match/turn-log.tsx';
import { describeResult } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/parts.tsx';

/** A turn number, and the index of a scene in it. An index past the last scene shows the turn's final state. */
interface Position {
  n: number;
  step: number;
}

interface Props {
  replay: Replay;
  /** Absent for a file, about which the server is not asked. */
  stories?: Stories;
  /** The control that leaves the replay. */
  back: VNode;
  verification: VNode;
}

export function Viewer({ replay, stories, back, verification }: Props): VNode | undefined {
  const { game, players, turns, options, result } = replay;
  const [{ n, step }, setPosition] = useState<Position>({ n: 0, step: Infinity });
  const [playing, setPlaying] = useState(false);
  const [turn, last] = [turns[n], turns.length - 1];
  const told = useMemo(
    () => turn && tell(replay, turn, turns[n - 1], stories?.[n]),
    [turn, useGameOf(versionDuring(replay, turn ?? {}))],
  );
  const scenes = told?.scenes ?? [];
  const scene = scenes[step];
  const forward = (): void => setPosition({ n: n + 1, step: allowsMotion() ? 0 : Infinity });

  function jump(to: number): void {
    setPlaying(false);
    setPosition({ n: to, step: Infinity });
  }
  function toggle(): void {
    if (n === last && !scene) jump(0);
    setPlaying(!playing);
  }
  function tick(): void {
    if (scene) setPosition({ n, step: step + 1 });
    else if (n < last) forward();
    else setPlaying(false);
  }
  useEffect(() => {
    const timer = scene || playing ? setTimeout(tick, SCENE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [n, step, playing]);

  if (!turn || !told) return undefined;
  const { Table } = boardOf(scene?.version ?? versionAfter(replay, turn));
  const isOver = n === last && !scene;
  const caption = isOver
    ? describeResult(result, players, null)
    : (scene ? [scene] : scenes).flatMap(({ lines }) => lines).join(' ');
  return (
    <div class="stack match">
      <div class="stack stage">
        <div class="spread">
          {back}
          <h1 class="grow clip">{gameName(game)}</h1>
          <span class="turn">
            Turn {n} of {last}
          </span>
        </div>
        <div class="table">
          <Table {...(scene ?? finalSceneOf(turn))} options={options} players={told.players} seat={null} move={null} />
        </div>
        <section class="dock row" aria-label="Replay controls" data-repeats>
          <p class="caption" aria-hidden="true">
            {caption}
          </p>
          <Button label="Previous turn" onPress={n > 0 && (() => jump(n - 1))}>
            <Icon name="left" />
          </Button>
          <Button class="primary" label={playing ? 'Pause' : 'Play'} onPress={toggle}>
            <Icon name={playing ? 'pause' : 'play'} />
          </Button>
          <Button label="Next turn" onPress={n < last && forward}>
            <Icon name="right" />
          </Button>
          <input
            class="grow"
            type="range"
            aria-label="Turn"
            min={0}
            max={last}
            value={n}
            onInput={(event) => jump(event.currentTarget.valueAsNumber)}
          />
        </section>
      </div>
      <div class="stack">
        <Panel title={n === 0 ? 'The start' : `Turn ${n}`}>
          <TurnLog {...told} scenes={scenes.slice(0, step + 1)} />
          {isOver && <h3>{describeResult(result, players, null)}</h3>}
          {isOver && <p class="muted">{describeReplayEnding(replay)}</p>}
        </Panel>
        <SeatHolders players={players} />
        {verification}
      </div>
    </div>
  );
}
