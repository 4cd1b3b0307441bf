import { useEffect, useState } from 'preact/hooks';
import type { Match, Turn, Update } from 'turnseal/client';
import { explain } from '../app/failures.ts';
import { client, myId } from '../app/session.ts';
import { boardOf } from '../boards/index.ts';
import { scenesOf, type ToldScene } from '../boards/kit/scenes.ts';
import { motionIsWelcome, SCENE_MILLISECONDS } from './pacing.ts';

interface State {
  match?: Match;
  /** The resolved turns that are loaded, with no gaps, oldest first. */
  turns: Turn[];
  /** The reveal that is under way, from the scene on show. */
  scenes: ToldScene[];
  /** The match as it was before that reveal, so that nothing around the board gives away its end. */
  before?: Match;
  /** The most milliseconds that each scene may take, while the clock runs. */
  hurried?: number;
  /** Why the match cannot be followed. */
  failure?: { text: string; error: unknown };
  offline?: boolean;
}

export interface Live extends State {
  skip(): void;
  watchAgain(scenes: ToldScene[]): void;
  loadEarlier(count: number): Promise<void>;
}

/** A reveal may use this share of the time left to move. */
const SHARE_OF_CLOCK = 0.2;

export function useLiveMatch(id: string, inviteCode: string | undefined): Live {
  const [state, setState] = useState<State>({ turns: [], scenes: [] });
  const change = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const [scene] = state.scenes;

  useEffect(() => {
    const stopper = new AbortController();
    async function follow(): Promise<void> {
      const onConnection = (connected: boolean): void => change({ offline: !connected });
      for await (const update of client.watch(id, { inviteCode, signal: stopper.signal, onConnection })) {
        setState((old) => absorb(old, update));
      }
    }
    follow().catch((error) => change({ failure: { text: explain(error), error } }));
    return () => stopper.abort();
  }, [id, inviteCode, myId.value]);

  useEffect(() => {
    if (!scene) return;
    const next = (): void => setState((old) => ({ ...old, scenes: old.scenes.filter((other) => other !== scene) }));
    const timer = setTimeout(next, Math.min(SCENE_MILLISECONDS, state.hurried ?? Infinity));
    return () => clearTimeout(timer);
  }, [scene]);

  async function loadEarlier(count: number): Promise<void> {
    const first = state.turns[0]?.turn ?? 0;
    const numbers = Array.from({ length: Math.min(count, first) }, (_, index) => first - 1 - index).reverse();
    const earlier = await Promise.all(
      numbers.map((n) =>
        client.get('/v1/matches/{id}/turns/{n}', { params: { path: { id, n }, query: { inviteCode } } }),
      ),
    );
    setState((old) => (old.turns[0]?.turn === first ? { ...old, turns: [...earlier, ...old.turns] } : old));
  }

  return {
    ...state,
    before: scene && state.before,
    skip: () => change({ scenes: [] }),
    watchAgain: (scenes) => change({ scenes, before: undefined, hurried: undefined }),
    loadEarlier,
  };
}

function absorb(old: State, { newTurns, ...match }: Update): State {
  const { lastTurn, state, players } = match;
  const turns = [...old.turns, ...newTurns];
  // A watch begins with no new turns, also when it begins again.
  if (turns.at(-1)?.turn !== lastTurn?.turn)
    return { match, turns: lastTurn ? [{ ...lastTurn, state }] : [], scenes: [] };
  if (newTurns.length === 0 || !motionIsWelcome()) return { ...old, match, turns, failure: undefined };

  const board = boardOf(match.game);
  const reveals = newTurns.map((turn) =>
    turn.turn > 0 ? scenesOf(board, players, turn, turns[turns.indexOf(turn) - 1]) : [],
  );
  // Whoever has a move to make needs the latest turn, and no backlog.
  const isAwaited = players.some(({ seat, toMove }) => seat === match.you?.seat && toMove);
  const scenes = isAwaited ? (reveals.at(-1) ?? []) : [...old.scenes, ...reveals.flat()];
  const spare = match.deadline ? SHARE_OF_CLOCK * (Date.parse(match.deadline) - client.now()) : Infinity;
  return {
    match,
    turns,
    scenes,
    hurried: spare / scenes.length,
    before: (old.scenes.length > 0 && old.before) || old.match,
  };
}
