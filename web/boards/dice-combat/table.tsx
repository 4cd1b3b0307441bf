import type { VNode } from 'preact';
import { displayName } from '../../app/player-names.ts';
import type { TableProps } from '../kit/board.ts';
import { ownFirst } from '../kit/parts.tsx';
import { Attacks } from './attacks.tsx';
import type { Combat, Fighter } from './events.ts';
import { FighterCard } from './fighter.tsx';
import { Armoury } from './gear.tsx';
import { nameOf } from './story.ts';

type Props = TableProps<'dice-combat'>;

/** A duel of up to this many has one column. */
const MAX_STACKED = 3;

export function Table(props: Props): VNode {
  const { view, players, seat, move, choose } = props;
  if (view.phase === 'equip' && view.catalogue) return <Armoury {...props} catalogue={view.catalogue} />;

  const heroes = ownFirst(
    view.fighters.filter((fighter) => 'seat' in fighter),
    seat,
  );
  const monsters = view.fighters.filter((fighter) => !('seat' in fighter));
  const me = props.openTurn && heroes.find((hero) => hero.seat === seat);
  const enemies = (view.encounter ? monsters : heroes).filter(
    (fighter) => me?.alive && fighter.alive && fighter !== me,
  );
  const attack = move?.type === 'equip' ? undefined : move;
  const name = (id: string): string => nameOf(id, { view, name: (other) => displayName(players, other) });
  const target = attack?.target ?? enemies[0]?.id;

  function side(fighters: Fighter[], label: string): VNode {
    const columns = fighters.length > (view.encounter ? 1 : MAX_STACKED) ? 2 : 1;
    const style = { '--columns': columns, '--rows': Math.max(1, Math.ceil(fighters.length / columns)) };
    return (
      <ul class="combatants" aria-label={label} style={style}>
        {fighters.map((fighter) => (
          <FighterCard
            key={fighter.id}
            {...props}
            fighter={fighter}
            name={name(fighter.id)}
            isEnemy={enemies.includes(fighter)}
            isTarget={attack?.target === fighter.id}
            aim={choose && (() => choose({ type: 'strike', ...attack, target: fighter.id }))}
          />
        ))}
      </ul>
    );
  }
  return (
    <div class="fitted battlefield">
      {view.encounter && <EncounterProgress {...view.encounter} />}
      {view.encounter && side(monsters, 'Monsters')}
      {side(heroes, 'Heroes')}
      {me && <Attacks {...props} me={me} target={target} />}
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
