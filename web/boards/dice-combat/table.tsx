import type { VNode } from 'preact';
import { humanize } from '../../app/format.ts';
import { displayName } from '../../app/player-names.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { type Combat, type Fighter, nameOf } from './events.ts';
import { FighterCard } from './fighter.tsx';
import { Armoury } from './gear.tsx';

type Props = TableProps<'dice-combat'>;

const SPELL_ICONS = { frost: 'snow', fire: 'flame', lightning: 'bolt' } as const;

export function Table(props: Props): VNode {
  const { view, players, seat } = props;
  if (view.phase === 'equip' && view.catalogue) return <Armoury {...props} catalogue={view.catalogue} />;

  const heroes = view.fighters.filter((fighter) => 'seat' in fighter);
  const me = props.openTurn && heroes.find((hero) => hero.seat === seat && hero.alive);
  const isEnemy = (fighter: Fighter): boolean => fighter !== me && (view.mode === 'duel' || !('seat' in fighter));
  const side = (fighters: Fighter[]): VNode => (
    <ul class="party">
      {fighters.map((fighter) => {
        const name = nameOf(fighter.id, { view, name: (other) => displayName(players, other) });
        return (
          <FighterCard key={fighter.id} {...props} fighter={fighter} name={name}>
            {me && fighter.alive && isEnemy(fighter) && (
              <Attacks {...props} mana={me.mana} target={fighter.id} name={name} />
            )}
          </FighterCard>
        );
      })}
    </ul>
  );
  if (!view.encounter) return side(heroes);
  return (
    <div class="sides">
      <div class="stack">
        <EncounterProgress {...view.encounter} />
        {side(view.fighters.filter((fighter) => !('seat' in fighter)))}
      </div>
      <div class="stack">
        <h2>The party</h2>
        {side(heroes)}
      </div>
    </div>
  );
}

function EncounterProgress({ number, of }: NonNullable<Combat['encounter']>): VNode {
  return (
    <div class="spread">
      <h2>
        Encounter {number} of {of}
      </h2>
      <progress value={number} max={of} aria-hidden="true" />
    </div>
  );
}

type AttackProps = Props & { mana: number; target: string; name: string };

function Attacks({ view, move, choose, mana, target, name }: AttackProps): VNode {
  const aimed = move?.type !== 'equip' && move?.target === target ? move : undefined;
  return (
    <div class="attacks">
      <Button
        label={`Strike ${name}`}
        pressed={aimed?.type === 'strike'}
        onPress={choose && (() => choose({ type: 'strike', target }))}
      >
        <Icon name="sword" /> Strike
      </Button>
      {view.spells.map(({ id, cost, damage, die }) => (
        <Button
          key={id}
          class="spell"
          pressed={aimed?.type === 'cast' && aimed.spell === id}
          onPress={cost <= mana && choose && (() => choose({ type: 'cast', spell: id, target }))}
        >
          <span>
            <Icon name={SPELL_ICONS[id]} /> {humanize(id)}
            <span class="sr-only"> at {name}</span>
          </span>
          <small>
            {damage + 1}–{damage + die} · {cost} mana
          </small>
        </Button>
      ))}
    </div>
  );
}
