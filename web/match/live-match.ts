import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Match, Turn, Update } from 'turnseal/client';
import { handleError } from '../app/errors.ts';
import { linkInviteCode } from '../app/router.ts';
import { client, myPlayerId } from '../app/session.ts';
import { isShortVisit, shortVisitEnded } from '../app/short-visit.ts';
import { allowsMotion, SCENE_MS } from '../boards/kit/scenes.ts';
import { versionsIn } from '../boards/kit/versions.ts';
import { savedTurnBefore, saveTurns } from './saved-turns.ts';
import { loadStories, loadTurns, type Stories, type ToldScene, tell } from './story.ts';
import { followWords, useLabelOfOwnMove } from './words.ts';

interface State {
  match?: Match;
  /** Rises when the viewer takes or loses a seat in play. All that was loaded from the one before is then dropped. */
  viewpoint: number;
  /** The resolved turns that are loaded, with no gaps, oldest first. */
  turns: Turn[];
  /** The one of them that an earlier visit loaded. */
  saved?: Turn;
  stories: Stories;
  /** The remaining scenes of the reveal that is playing. The first is on screen. */
  scenes: ToldScene[];
  /** The match as it was before the reveal. The roster and result use it, so that they do not spoil the outcome. */
  beforeReveal?: Match;
  /** A cap on each scene's duration, so that the reveal leaves time to move. */
  maxSceneMs?: number;
  /** The error that stopped the updates. */
  failure?: { text: string; error: unknown };
  offline?: boolean;
}

export interface LiveMatch extends State {
  /** The match, for a dialog, which gets no new props from the screen that opened it. */
  current: ReadonlySignal<Match | undefined>;
  skip(): void;
  watchAgain(scenes: ToldScene[]): void;
  loadEarlier(count: number): Promise<void>;
}

/** A reveal may take at most this fraction of the time left to move. */
const SHARE_OF_CLOCK = 0.2;

export function useLiveMatch(id: string): LiveMatch {
  const inviteCode = linkInviteCode.value;
  const [state, setState] = useState<State>({ viewpoint: 0, turns: [], stories: {}, scenes: [] });
  const change = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const { viewpoint } = state;
  const addSeen = (added: (old: State) => Partial<State>): void =>
    setState((old) => (old.viewpoint === viewpoint ? { ...old, ...added(old) } : old));
  const addStories = (added: Stories): void => addSeen((old) => ({ stories: { ...old.stories, ...added } }));
  const [scene] = state.scenes;
  useLabelOfOwnMove(state.match);
  const current = useSignal(state.match);
  useLayoutEffect(() => {
    current.value = state.match;
  }, [state.match]);

  useEffect(() => {
    const controller = new AbortController();
    async function follow(): Promise<void> {
      const onConnection = (connected: boolean): void => change({ offline: !connected });
      const loadWords = followWords(addStories, inviteCode, controller.signal);
      const followAfter = isShortVisit.peek() ? shortVisitEnded(controller.signal) : undefined;
      for await (const update of client.watch(id, {
        inviteCode,
        followAfter,
        signal: controller.signal,
        onConnection,
      })) {
        await loadWords(update);
        if (!controller.signal.aborted) setState((old) => applyUpdate(old, update));
      }
    }
    follow().catch((error) => change({ failure: { text: handleError(error), error } }));
    return () => controller.abort();
  }, [id, inviteCode, myPlayerId.value, viewpoint]);

  useEffect(() => state.match && saveTurns(state.match, state.turns), [state.turns.at(-1), state.turns.at(-2)]);

  // A saved turn comes without its words, which are needed once it is shown.
  const saved = state.turns.find((turn, index) => turn === state.saved && (index > 0 || turn.turn === 0));
  useEffect(() => {
    if (!saved || !state.match) return;
    const range = { from: saved.turn, to: saved.turn, inviteCode };
    void loadStories(id, versionsIn(state.match, [saved]), range).then(addStories);
  }, [saved]);

  useEffect(() => {
    if (!scene) return;
    const next = (): void => setState((old) => ({ ...old, scenes: old.scenes.filter((other) => other !== scene) }));
    const timer = setTimeout(next, Math.min(SCENE_MS, state.maxSceneMs ?? Infinity));
    return () => clearTimeout(timer);
  }, [scene]);

  async function loadEarlier(count: number): Promise<void> {
    const first = state.turns[0]?.turn ?? 0;
    if (!state.match) return;
    const earlier = await loadTurns(state.match, { from: Math.max(0, first - count), to: first - 1, inviteCode });
    addStories(earlier.stories);
    addSeen((old) => (old.turns[0]?.turn === first ? { turns: [...earlier.turns, ...old.turns] } : {}));
  }

  return {
    ...state,
    current,
    beforeReveal: scene && state.beforeReveal,
    skip: () => change({ scenes: [] }),
    watchAgain: (scenes) => change({ scenes, beforeReveal: undefined, maxSceneMs: undefined }),
    loadEarlier,
  };
}

function applyUpdate(old: State, { newTurns, ...match }: Update): State {
  const { lastTurn, state, players, you } = match;
  const { stories, viewpoint } = old;
  const afresh = { match, turns: lastTurn ? [{ ...lastTurn, state }] : [], scenes: [] };
  if (old.match?.lastTurn && old.match.you?.seat !== you?.seat)
    return { ...afresh, stories: {}, viewpoint: viewpoint + 1 };
  const turns = [...old.turns, ...newTurns];
  // The first update after `watch` starts or restarts has no `newTurns`, so start the list again from `lastTurn`.
  if (turns.at(-1)?.turn !== lastTurn?.turn) {
    const saved = savedTurnBefore(match);
    return { ...afresh, turns: saved ? [saved, ...afresh.turns] : afresh.turns, saved, stories, viewpoint };
  }
  if (newTurns.length === 0 || !allowsMotion()) return { ...old, match, turns, failure: undefined };

  const reveals = newTurns.map((turn) =>
    turn.turn > 0 ? tell(match, turn, turns[turns.indexOf(turn) - 1], stories[turn.turn]).scenes : [],
  );
  // A player who has to move sees only the reveals since their last move. Others see every reveal, in order.
  const isAwaited = players.some(({ seat, toMove }) => seat === you?.seat && toMove);
  const lastOwn = newTurns.findLastIndex(({ moves }) => moves.some(({ seat }) => seat === you?.seat));
  const scenes = isAwaited && lastOwn >= 0 ? reveals.slice(lastOwn).flat() : [...old.scenes, ...reveals.flat()];
  const revealBudgetMs = match.deadline ? SHARE_OF_CLOCK * (Date.parse(match.deadline) - client.now()) : Infinity;
  return {
    match,
    viewpoint,
    turns,
    saved: old.saved,
    stories,
    scenes,
    maxSceneMs: revealBudgetMs / scenes.length,
    beforeReveal: (old.scenes.length > 0 && old.beforeReveal) || old.match,
  };
}
