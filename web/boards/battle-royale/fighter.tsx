import type { VNode } from 'preact';
import { pluralize } from '../../app/format.ts';
import { displayName } from '../../app/player-names.ts';
import { Die } from '../../art/die.tsx';
import { WeaponArt } from '../../art/weapons.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { percent, sum } from '../kit/numbers.ts';
import { DamageNumber, PlayerName } from '../kit/parts.tsx';
import { type Arena, wouldExhaust } from './events.ts';

type Player = Arena['players'][number];
type Props = TableProps<'battle-royale'> & { player: Player; isPlaying: boolean };

export function Fighter(props: Props): VNode {
  const { player, events, past, options, players, seat } = props;
  const hits = events.filter((event) => event.type === 'attack').filter(({ target }) => target === player.seat);
  const isActing = events.some(
    (event) => ['attack', 'miss', 'take'].includes(event.type) && 'seat' in event && event.seat === player.seat,
  );
  const contest = events.length > 0 ? past.find((event) => event.type === 'contest') : undefined;
  const dice = contest?.rolls.at(-1)?.find((roll) => roll.seat === player.seat)?.dice;
  return (
    <li class="fighter" data-out={!player.alive} data-acting={isActing} data-hurt={hits.length > 0}>
      <div class="brawler">
        <span class="portrait">
          <WeaponArt id={player.weapon.id} family={options.theme === 'family'} />
        </span>
        <div class="who">
          <p class="nameplate">
            <PlayerName of={player.seat} players={players} seat={seat} />
            {!player.alive && <span class="tag">Out</span>}
            {hits.some(({ defended }) => defended) && <span class="tag">Blocks</span>}
            {dice?.map((roll, index) => (
              <Die key={index} roll={roll} />
            ))}
          </p>
          <small class="clip">
            {player.weapon.name}
            {player.turnsLeft !== null && `, ${pluralize(player.turnsLeft, 'round')}`}
          </small>
        </div>
        {props.isPlaying && player.alive && <Action {...props} />}
        <div class="numbers">
          <EnduranceBar {...player} length={options.endurance ?? player.health} />
          <WeaponStats weapon={player.weapon} />
        </div>
      </div>
      <DamageNumber key={hits[0]?.seat} amount={sum(hits.map(({ damage }) => damage))} />
    </li>
  );
}

function Action({ view, player, players, seat, move, choose }: Props): VNode {
  if (player.seat === seat) {
    return (
      <Button pressed={move?.type === 'defend'} onPress={choose && (() => choose({ type: 'defend' }))}>
        <Icon name="shield" /> Defend
      </Button>
    );
  }
  const isFatal = wouldExhaust(view, seat);
  return (
    <Button
      label={`${isFatal ? 'Attack and fall:' : 'Attack'} ${displayName(players, player.seat)}`}
      pressed={move?.type === 'attack' && move.target === player.seat}
      onPress={choose && (() => choose({ type: 'attack', target: player.seat }))}
    >
      <Icon name="sword" /> <span>Attack {isFatal && <small class="fatal">and fall</small>}</span>
    </Button>
  );
}

function EnduranceBar({ health, fatigue, length }: Player & { length: number }): VNode {
  const style = {
    '--fatigue': percent(fatigue, length),
    '--health': percent(health, length),
    '--notch': percent(1, Math.min(length, 40)),
  };
  return (
    <div class="endurance" style={style} role="img" aria-label={`Fatigue ${fatigue}, health ${health} of ${length}`}>
      <span class="marker fatigue">
        <Icon name="drop" />
        {fatigue}
      </span>
      <span class="track">
        <span class="left" />
        <span class="spent" />
      </span>
      <span class="marker health">
        <Icon name="heart" />
        {health}
      </span>
    </div>
  );
}

export function WeaponStats({ weapon, long }: { weapon: Player['weapon']; long?: boolean }): VNode {
  const labelClass = long ? undefined : 'sr-only';
  const stat = (icon: 'sword' | 'shield', verb: string, amount: number, cost: number): VNode => (
    <span title={`${verb} ${amount}, for ${cost} fatigue`}>
      <Icon name={icon} /> <span class={labelClass}>{verb} </span>
      <b>{amount}</b>
      <small>
        <span class={labelClass}> for</span> <Icon name="drop" />
        {cost}
        <span class="sr-only"> fatigue</span>
      </small>
    </span>
  );
  return (
    <span class="stats">
      {stat('sword', 'Hits', weapon.attack, weapon.attackCost)}
      {stat('shield', 'Blocks', weapon.defense, weapon.defenseCost)}
    </span>
  );
}
