import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import type { TableProps } from '../kit/board.ts';
import { forecastOf } from './forecast.ts';
import { Grid } from './grid.tsx';
import { type Cell, colorAfter, distance, mayWalk, type Plan, STEPS, type Step, walkTo } from './plan.ts';
import { Legend, Rivals } from './rivals.tsx';

/** A wider grid is cropped to this many cells around the player, so that cells stay big enough to tap. */
const MAX_VISIBLE_CELLS = 11;

export function Table(props: TableProps<'turn-royale'>): VNode {
  const { view, seat, move, choose } = props;
  const [wantsWhole, setWantsWhole] = useState(false);
  const self = props.openTurn && view.players.find((player) => player.seat === seat && player.alive);
  const me = choose && self;
  const { steps = [], attack = 'any' } = move ?? {};

  const walk = (next: Step[] | undefined): unknown => next && choose?.({ steps: next, attack });
  const aim = (target: Plan['attack']): unknown => choose?.({ steps, attack: target === attack ? 'any' : target });
  const stepper = (step: Step): (() => unknown) | undefined =>
    me && mayWalk(view, me, [...steps, step]) ? () => walk([...steps, step]) : undefined;
  const undo = me && steps.length > 0 ? () => walk(steps.slice(0, -1)) : undefined;

  function tap(cell: Cell): void {
    if (!me) return;
    const rival = view.players.find((player) => player.alive && player !== me && distance(player, cell) === 0);
    if (rival) aim(rival.seat);
    else walk(walkTo(view, me, steps, cell));
  }

  useShortcuts((event) => {
    const step = STEPS.find((name) => event.key.toLowerCase() === `arrow${name}`);
    if (!me || !(step || event.key === 'Backspace')) return;
    event.preventDefault();
    (step ? stepper(step) : undo)?.();
  });

  const size = self && !wantsWhole ? Math.min(view.size, MAX_VISIBLE_CELLS) : view.size;
  const edge = (centre = 0): number => Math.max(0, Math.min(view.size - size, centre - (size - 1) / 2));
  const warning = me && forecastOf(view, me, steps).warning;
  return (
    <div class="fitted field-table">
      <Grid
        {...props}
        me={me}
        steps={steps}
        isFatal={warning !== undefined}
        frame={{ x: edge(self?.x), y: edge(self?.y), size }}
        onTap={tap}
      />
      {props.openTurn && seat !== null && (
        <div class="pad" data-repeats>
          {STEPS.map((step) => (
            <Button key={step} label={`Step ${step}`} onPress={stepper(step)}>
              <Icon name={step} />
            </Button>
          ))}
          <Button label="Undo a step" onPress={undo}>
            <Icon name="undo" />
          </Button>
          {view.size > MAX_VISIBLE_CELLS && (
            <Button
              class="whole"
              label="Show all of the grid"
              pressed={wantsWhole}
              onPress={self && (() => setWantsWhole(!wantsWhole))}
            >
              All
            </Button>
          )}
        </div>
      )}
      <div class="legend">{warning ? <p class="warning">{warning}.</p> : <Legend />}</div>
      <Rivals {...props} myColor={self && colorAfter(view, self, steps)} aim={me && aim} />
    </div>
  );
}
