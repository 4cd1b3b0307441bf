import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { pluralize } from '../app/format.ts';
import { displayName, listPlayers } from '../app/player-names.ts';
import { boardOf } from '../boards/index.ts';
import type { CaptionedScene } from '../boards/kit/scenes.ts';
import { Button } from '../ui/button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useTapGuard } from '../ui/tap-guard.ts';
import type { CurrentMove } from './current-move.ts';

interface Props {
  match: Match;
  /** Undefined if the player has no move to make. */
  myMove: CurrentMove | undefined;
  scene: CaptionedScene | undefined;
  skip(): void;
}

/** The bar under the board, with a status line and the Seal, Withdraw and Skip buttons. */
export function Dock(props: Props): VNode {
  const { match, myMove, scene, skip } = props;
  const move = myMove?.move ?? boardOf(match).defaultMove;
  const seal = !scene && myMove && !myMove.ready && move !== undefined && (() => myMove.send(move, true));
  const [headline, detail] = statusText(props);

  useShortcuts((event) => {
    const isOnControl = event.target instanceof Element && event.target.closest('a, button, summary');
    if (event.repeat) return;
    if (scene && event.key === 'Escape') skip();
    if (seal && event.key === 'Enter' && !isOnControl) seal();
  });

  return (
    <section
      ref={useTapGuard(`${match.turn} ${!scene}`)}
      class="dock spread"
      aria-label="Your move"
      data-sealed={!scene && myMove?.ready && !myMove.unsent}
      data-unsent={myMove?.unsent?.hasFailed}
    >
      {/* Skip is at the opposite end from Seal, so a tap just after the reveal ends cannot seal a move. */}
      {scene && <Button onPress={skip}>Skip</Button>}
      <p class="grow" aria-live={scene ? 'off' : 'polite'}>
        <b>{headline}</b> <small>{detail}</small>
      </p>
      {!scene && myMove && myMove.move !== null && (
        <Button class="quiet small" onPress={() => myMove.send(null, false)}>
          Withdraw
        </Button>
      )}
      {!scene && myMove && (
        <Button class="primary" onPress={seal}>
          {myMove.ready ? (myMove.unsent ? 'Sending' : 'Sealed') : 'Seal move'}
        </Button>
      )}
    </section>
  );
}

function statusText({ match, myMove, scene }: Props): [headline: string, detail?: string] {
  const { players, you, state } = match;
  const board = boardOf(match);
  const name = (seat: number): string => displayName(players, seat);
  if (scene) return [scene.lines.slice(0, 2).join(' ') || `Turn ${scene.turn} unfolds…`];

  const awaited = players.flatMap(({ seat, toMove, ready }) => (toMove && !ready && seat !== you?.seat ? seat : []));
  const others = awaited.length === 0 ? '' : `Waiting for ${listPlayers(players, awaited)}.`;
  const secret = `Who moves is a secret${match.runsToDeadline ? ', so this turn runs to its deadline' : ''}.`;
  const waiting = match.secretTurn ? secret : others;
  const me = players.find(({ seat }) => seat === you?.seat);
  if (!me) return ['You are watching.', waiting];
  if (!myMove)
    return [
      me.status === 'playing' ? 'You have no move this turn.' : 'You are out, and can watch to the end.',
      waiting,
    ];
  const describe = (move: unknown): string => board.describeMove(move, { view: state, name, seat: me.seat });
  if (myMove.unsent) {
    const { serverMove, hasFailed } = myMove.unsent;
    const meanwhile = `Not sent yet. ${serverMove === null ? 'No move counts' : `Still counts: ${describe(serverMove)}`}.`;
    return [myMove.move === null ? 'Withdrawing your move' : describe(myMove.move), hasFailed ? meanwhile : 'Sending…'];
  }
  if (myMove.move === null)
    return [
      board.prompt(state, { name, seat: me.seat }),
      me.missedTurns > 0 ? `You missed ${pluralize(me.missedTurns, 'turn')}.` : undefined,
    ];
  return [describe(myMove.move), myMove.ready ? `You can still change it. ${waiting}` : 'Saved as a draft.'];
}
