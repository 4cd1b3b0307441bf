import type { BoardProps } from 'turnseal/core';
import game, { type Bid, type View } from './game.ts';

/** Called with the same element whenever there is something new to show. */
function draw(element: HTMLElement, { view, players, move, choose }: BoardProps<View, Bid>): void {
  const scores = document.createElement('p');
  scores.textContent = `Prizes left: ${view.prizes}. ${players.map(({ seat, name }) => `${name} has ${view.points[seat]}.`).join(' ')}`;

  const bids = document.createElement('p');
  bids.className = 'row';
  for (let coins = 0; choose && coins <= (view.purse ?? 0); coins++) {
    const button = Object.assign(document.createElement('button'), {
      className: 'button',
      textContent: `Bid ${coins}`,
    });
    button.ariaPressed = String(move?.coins === coins);
    button.onclick = () => choose({ coins });
    bids.append(button);
  }
  element.replaceChildren(scores, bids);
}

export default { [game.id]: draw };

// This sends the rules to every browser, so that the web app can verify replays. Remove it to keep them private.
export const games = [game];
