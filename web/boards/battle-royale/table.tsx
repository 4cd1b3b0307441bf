import type { VNode } from 'preact';
import { pluralize } from '../../app/format.ts';
import { displayName } from '../../app/player-names.ts';
import { Die } from '../../art/die.tsx';
import { WeaponArt } from '../../art/weapons.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { Fighter, WeaponStats } from './fighter.tsx';

type Props = TableProps<'battle-royale'>;

export function Table(props: Props): VNode {
  const { view, options, seat, move, choose } = props;
  const card = view.revealed;
  const isPlaying = props.openTurn && seat !== null && view.players[seat]?.alive;
  return (
    <div class="arena">
      <div class="offer">
        {card ? (
          <div key={`${card.id} ${view.deckSize}`} class="card" data-theme={options.theme}>
            <b>{card.name}</b>
            <WeaponArt id={card.id} family={options.theme === 'family'} />
          </div>
        ) : (
          <div class="card empty">No card</div>
        )}
        <div class="stack">
          {card && <WeaponStats weapon={card} long />}
          {isPlaying && (
            <Button
              pressed={move?.type === 'reach'}
              onPress={card !== null && choose && (() => choose({ type: 'reach' }))}
            >
              <Icon name="hand" /> Reach for it
            </Button>
          )}
          <small>{pluralize(view.deckSize, 'card')} in the deck</small>
        </div>
      </div>
      <ul class="brawlers">
        {view.players.map((player) => (
          <Fighter key={player.seat} {...props} player={player} isPlaying={Boolean(isPlaying)} />
        ))}
      </ul>
      <Contest {...props} />
    </div>
  );
}

function Contest({ past, players }: Props): VNode | undefined {
  const contest = past.find((event) => event.type === 'contest');
  return (
    contest && (
      <section class="contest" aria-label="The last roll for a card">
        <small>The last roll for a card</small>
        {contest.rolls.flatMap((rolls, round) =>
          rolls.map(({ seat, dice }) => (
            <p key={`${round} ${seat} ${dice}`} class="nameplate">
              {dice.map((roll, index) => (
                <Die key={index} roll={roll} />
              ))}
              <span class="clip">{displayName(players, seat)}</span>
              {seat === contest.winner && round === contest.rolls.length - 1 ? (
                <span class="tag gold">Won</span>
              ) : (
                round > 0 && <span class="tag">Again</span>
              )}
            </p>
          )),
        )}
      </section>
    )
  );
}
