import type { VNode } from 'preact';
import { humanize } from '../../app/format.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import type { Fighter } from './events.ts';
import { powerRangeOf } from './gear.tsx';

interface Props extends TableProps<'dice-combat'> {
  me: Fighter;
  target: string | undefined;
}

const SPELL_ICONS = { frost: 'snow', fire: 'flame', lightning: 'bolt' } as const;

export function Attacks({ view, move, choose, me, target }: Props): VNode {
  return (
    <div class="attacks">
      <Button pressed={move?.type === 'strike'} onPress={choose && (() => choose({ type: 'strike', target }))}>
        <span>
          <Icon name="sword" /> Strike
        </span>
        <small>{powerRangeOf(me.gear.weapon)}</small>
      </Button>
      {view.spells.map(({ id, cost, damage, die }) => (
        <Button
          key={id}
          pressed={move?.type === 'cast' && move.spell === id}
          onPress={cost <= me.mana && choose && (() => choose({ type: 'cast', spell: id, target }))}
        >
          <span>
            <Icon name={SPELL_ICONS[id]} /> {humanize(id)}
          </span>
          <small>
            {damage + 1}–{damage + die} · <Icon name="drop" />
            {cost}
            <span class="sr-only"> mana</span>
          </small>
        </Button>
      ))}
    </div>
  );
}
