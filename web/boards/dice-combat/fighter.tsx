import type { VNode } from 'preact';
import { humanize } from '../../app/format.ts';
import { HeroArt, MonsterArt } from '../../art/creatures.tsx';
import { Die } from '../../art/die.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { percent, sum } from '../kit/numbers.ts';
import { AimButton, DamageNumber } from '../kit/parts.tsx';
import { type CombatEvent, type Fighter, MAXIMUM } from './events.ts';
import { powerOf } from './gear.tsx';

interface Props extends TableProps<'dice-combat'> {
  fighter: Fighter;
  name: string;
  /** Whether the viewer could attack this fighter. */
  isEnemy: boolean;
  isTarget: boolean;
  aim: (() => unknown) | undefined;
}

const BARS = [
  ['health', 'heart'],
  ['armour', 'shield'],
  ['ward', 'spark'],
  ['mana', 'drop'],
] as const;
const MANA_DIE = 12;

export function FighterCard({ fighter, name, view, events, past, seat, isEnemy, isTarget, aim }: Props): VNode {
  const hits = events.filter((event) => 'target' in event).filter(({ target }) => target === fighter.id);
  const lost = sum(hits.map((hit) => hit.healthLost + ('armourLost' in hit ? hit.armourLost : hit.wardLost)));
  const isActing = events.some((event) => 'attacker' in event && event.attacker === fighter.id);
  const rolled = past
    .filter((event) => 'roll' in event)
    .findLast((event) => ('attacker' in event ? event.attacker : event.fighter) === fighter.id);

  function sidesOf(event: CombatEvent): number | undefined {
    if (event.type === 'cast') return view.spells.find(({ id }) => id === event.spell)?.die;
    if (event.type === 'strike') return fighter.gear.weapon.die;
    return event.type === 'mana' ? MANA_DIE : 6;
  }

  return (
    <li class="fighter" data-out={!fighter.alive} data-acting={isActing} data-hurt={lost > 0}>
      <div class="combatant">
        <span class="portrait">
          {'seat' in fighter ? <HeroArt seat={fighter.seat} /> : <MonsterArt name={fighter.name} />}
        </span>
        <p class="nameplate">
          <b class="clip">{name}</b>
          {'seat' in fighter && fighter.seat === seat && <span class="tag gold">You</span>}
          {!fighter.alive && <span class="tag">Fallen</span>}
          {rolled && fighter.alive && <Die key={JSON.stringify(rolled)} roll={rolled.roll} sides={sidesOf(rolled)} />}
          {isEnemy && (
            <span class="aim-mark">
              <Icon name="target" />
            </span>
          )}
        </p>
        <small>
          Level {fighter.level} · {powerOf(fighter.gear.weapon)}
        </small>
        <Gauges fighter={fighter} />
      </div>
      {isEnemy && <AimButton label={`Aim at ${name}`} pressed={isTarget} onPress={aim} />}
      <DamageNumber key={past.length} amount={lost} />
    </li>
  );
}

function Gauges({ fighter }: { fighter: Fighter }): VNode {
  return (
    <div class="gauges">
      {BARS.filter(([bar]) => fighter[MAXIMUM[bar]] > 0).map(([bar, icon]) => (
        <p key={bar} class={`gauge ${bar}`} style={{ '--full': percent(fighter[bar], fighter[MAXIMUM[bar]]) }}>
          <Icon name={icon} />
          <span class="detail grow">{humanize(bar)}</span>
          <b>{fighter[bar]}</b>
          <span class="detail">/{fighter[MAXIMUM[bar]]}</span>
        </p>
      ))}
    </div>
  );
}
