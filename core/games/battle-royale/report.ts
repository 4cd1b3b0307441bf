import type { Seat } from '../../engine/game.ts';
import { textTable } from '../../engine/text.ts';
import { type NameOf, paragraphs, rowName, sentences } from '../reports.ts';
import { describe } from './describe.ts';
import type { ArenaEvent, ArenaView } from './schemas.ts';

export function report(view: ArenaView, events: ArenaEvent[], reader: Seat | null, nameOf: NameOf): string {
  const goesOn = view.players.filter(({ alive }) => alive).length > 1;
  return paragraphs(
    sentences(...events.map((event) => tell(event, nameOf))),
    playerTable(view, reader, nameOf),
    goesOn && sentences(`Round ${view.round}. ${offerOf(view)}`),
    goesOn && weaponTable(view),
    goesOn &&
      sentences(
        'Costs are in fatigue. A defender pays for each blow that comes.',
        'You are out when your fatigue reaches your health.',
      ),
  );
}

/** The board shows the dice and the deck, so `describe` leaves them out. */
function tell(event: ArenaEvent, nameOf: NameOf): string | undefined {
  if (event.type === 'return' && event.cause !== 'broke') {
    return `${nameOf(event.seat)}'s ${event.weapon.name} went back into the deck.`;
  }
  if (event.type !== 'contest') return describe(event, nameOf);
  const throws = event.rolls.map((all) => all.map(({ seat, dice }) => `${nameOf(seat)} ${dice.join('+')}`).join(', '));
  return `${describe(event, nameOf)} The dice: ${throws.join('; then ')}.`;
}

function playerTable({ players }: ArenaView, reader: Seat | null, nameOf: NameOf): string {
  const rows = players.map(({ seat, alive, health, fatigue, weapon, turnsLeft }) => {
    const held = turnsLeft === null ? weapon.name : `${weapon.name} (${turnsLeft} left)`;
    return [seat + 1, health, fatigue, alive ? held : '(out)', rowName(seat, reader, nameOf)];
  });
  return textTable([['No.', 'Health', 'Fatigue', 'Weapon (rounds)', 'Player'], ...rows]);
}

function offerOf({ revealed, deckSize }: ArenaView): string {
  return `${revealed ? `The ${revealed.name}` : 'No card'} is on offer. Cards in the deck: ${deckSize}.`;
}

function weaponTable({ players, revealed }: ArenaView): string {
  const inPlay = [...players.filter(({ alive }) => alive).map(({ weapon }) => weapon), ...(revealed ? [revealed] : [])];
  const rows = inPlay
    .filter(({ id }, index) => inPlay.findIndex((other) => other.id === id) === index)
    .map(({ attack, attackCost, defense, defenseCost, name }) => [attack, attackCost, defense, defenseCost, name]);
  return textTable([['Damage', 'Attack cost', 'Blocks', 'Block cost', 'Weapon'], ...rows]);
}
