import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { holderName, type SeatedPlayer } from '../app/player-names.ts';
import { Avatar, Panel } from '../ui/parts.tsx';

/** Who held each seat that has changed hands, and when. Nothing if none has. */
export function SeatHolders({ players }: { players: SeatedPlayer[] }): VNode | undefined {
  const changed = players.filter(({ holders }) => holders);
  if (changed.length === 0) return undefined;
  return (
    <Panel title="Seats that changed hands">
      <ul class="rows">
        {changed.map(({ seat, holders = [] }) => (
          <li key={seat}>
            <Avatar of={seat} players={players} />
            <ol>
              {holders.map((holder, index) => (
                <li key={index}>
                  {holderName(holder)} <span class="muted">{describeTenure(holder)}</span>
                </li>
              ))}
            </ol>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** "in turns 1 to 5". The set-up, turn 0, is not counted. */
export function describeTenure({ fromTurn, toTurn }: Schemas['SeatHolder']): string {
  const first = Math.max(1, fromTurn);
  if (toTurn === null) return `from turn ${first}`;
  if (toTurn < first) return `for a part of turn ${first}`;
  return toTurn === first ? `in turn ${first}` : `in turns ${first} to ${toTurn}`;
}
