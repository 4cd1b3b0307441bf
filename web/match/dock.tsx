import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { nameIn } from '../app/names.ts';
import { count, listOf } from '../app/words.ts';
import { boardOf } from '../boards/index.ts';
import type { ToldScene } from '../boards/kit/scenes.ts';
import { Button } from '../ui/button.tsx';
import { isShortcut } from '../ui/keys.ts';
import { useSettling } from '../ui/taps.ts';
import type { Choice } from './choice.ts';

interface Props {
  match: Match;
  /** Missing if the player has no move to make. */
  choice: Choice | undefined;
  scene: ToldScene | undefined;
  skip(): void;
}

/** The bar under the board: what is happening, and the one thing to do next. */
export function Dock(props: Props): VNode {
  const { match, choice, scene, skip } = props;
  const move = choice?.move ?? boardOf(match.game).standingMove;
  const seal = !scene && choice && !choice.ready && move !== undefined && (() => choice.send(move, true));
  const [headline, detail] = wordsOf(props);

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const isOnControl = event.target instanceof Element && event.target.closest('a, button, summary');
      if (event.repeat || !isShortcut(event)) return;
      if (scene && event.key === 'Escape') skip();
      if (seal && event.key === 'Enter' && !isOnControl) seal();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  return (
    <section
      ref={useSettling(`${match.turn} ${!scene}`)}
      class="dock spread"
      aria-label="Your move"
      data-sealed={!scene && choice?.ready && !choice.unsent}
      data-unsent={choice?.unsent?.hasFailed}
    >
      {/* At the other end from Seal, so that a late tap on it seals nothing. */}
      {scene && <Button onPress={skip}>Skip</Button>}
      <p class="grow" aria-live={scene ? 'off' : 'polite'}>
        <b>{headline}</b> <small>{detail}</small>
      </p>
      {!scene && choice && choice.move !== null && (
        <Button class="quiet small" onPress={() => choice.send(null, false)}>
          Withdraw
        </Button>
      )}
      {!scene && choice && (
        <Button class="primary" onPress={seal}>
          {choice.ready ? (choice.unsent ? 'Sending' : 'Sealed') : 'Seal move'}
        </Button>
      )}
    </section>
  );
}

function wordsOf({ match, choice, scene }: Props): [headline: string, detail?: string] {
  const { players, you, state } = match;
  const board = boardOf(match.game);
  const name = (seat: number): string => nameIn(players, seat);
  if (scene) return [scene.lines.slice(0, 2).join(' ') || `Turn ${scene.turn} unfolds…`];

  const awaited = players
    .filter(({ seat, toMove, ready }) => toMove && !ready && seat !== you?.seat)
    .map(({ seat }) => name(seat));
  const whom = awaited.length > 2 ? count(awaited.length, 'player') : listOf(awaited);
  const others = awaited.length === 0 ? '' : `Waiting for ${whom}.`;
  const waiting = match.secretTurn ? 'Who moves is a secret, so this turn runs to its deadline.' : others;
  const me = players.find(({ seat }) => seat === you?.seat);
  if (!me) return ['You are watching.', waiting];
  if (!choice)
    return [
      me.status === 'playing' ? 'You have no move this turn.' : 'You are out, and can watch to the end.',
      waiting,
    ];
  const told = (move: unknown): string => board.tellMove(move, { view: state, name, seat: me.seat });
  if (choice.unsent) {
    const { counted, hasFailed } = choice.unsent;
    const meanwhile = `Not sent yet. ${counted === null ? 'No move counts' : `Still counts: ${told(counted)}`}.`;
    return [choice.move === null ? 'Withdrawing your move' : told(choice.move), hasFailed ? meanwhile : 'Sending…'];
  }
  if (choice.move === null)
    return [board.prompt(state), me.missedTurns > 0 ? `You missed ${count(me.missedTurns, 'turn')}.` : undefined];
  return [told(choice.move), choice.ready ? `You can still change it. ${waiting}` : 'Saved as a draft.'];
}
