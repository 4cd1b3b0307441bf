import type { VNode } from 'preact';
import { pluralize } from '../../app/format.ts';
import { WeaponArt } from '../../art/weapons.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { ownFirst } from '../kit/parts.tsx';
import { Fighter, WeaponStats } from './fighter.tsx';

type Props = TableProps<'battle-royale'>;

export function Table(props: Props): VNode {
  const { view, seat } = props;
  const isPlaying = Boolean(props.openTurn && seat !== null && view.players[seat]?.alive);
  return (
    <div class="fitted arena" style={{ '--seats': view.players.length }}>
      <Offer {...props} isPlaying={isPlaying} />
      <ul class="brawlers">
        {ownFirst(view.players, seat).map((player) => (
          <Fighter key={player.seat} {...props} player={player} isPlaying={isPlaying} />
        ))}
      </ul>
    </div>
  );
}

function Offer({ view, options, move, choose, isPlaying }: Props & { isPlaying: boolean }): VNode {
  const card = view.revealed;
  return (
    <div class="offer">
      {card ? (
        <div key={`${card.id} ${view.deckSize}`} class="card" data-theme={options.theme}>
          <WeaponArt id={card.id} family={options.theme === 'family'} />
        </div>
      ) : (
        <div class="card empty" />
      )}
      <div class="grow">
        <p class="nameplate">
          <b class="clip">{card?.name ?? 'No card'}</b>
        </p>
        {card && <WeaponStats weapon={card} long />}
        <small>{pluralize(view.deckSize, 'card')} in the deck</small>
      </div>
      {isPlaying && (
        <Button pressed={move?.type === 'reach'} onPress={card !== null && choose && (() => choose({ type: 'reach' }))}>
          <Icon name="hand" /> Reach for it
        </Button>
      )}
    </div>
  );
}
