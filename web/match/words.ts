import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { gameAt } from '../app/deployment.ts';
import { lastConfirmedEdit } from '../app/move-edits.ts';
import { forgetPrompts, loadPrompt, promptOfTurn } from '../boards/generic/prompt.ts';
import { hasBuiltInBoard } from '../boards/index.ts';
import { loadStories, type Stories, usesGameWords } from './story.ts';

// Keeps the game's own words for a live match loaded. What fails to load is tried again at the next update.

/** How long an update waits for its words. After that it shows without them, until they come. */
const PATIENCE_MS = 1500;

/** Returns a function to await before an update is shown, so that raw JSON does not flash in place of the words. */
export function followWords(
  onStories: (stories: Stories) => void,
  inviteCode: string | undefined,
  signal: AbortSignal,
): (match: Match) => Promise<void> {
  let firstUntold: number | undefined;
  signal.addEventListener('abort', forgetPrompts);

  async function loadNewStories(match: Match, to: number): Promise<void> {
    firstUntold ??= to;
    const stories = await loadStories(match.id, match, { from: firstUntold, to, inviteCode });
    if (!(to in stories) || signal.aborted) return;
    firstUntold = Math.max(firstUntold, to + 1);
    onStories(stories);
  }

  async function load(match: Match, lastTurn: number): Promise<void> {
    if (!(await usesGameWords(match))) return;
    const mover = match.players.find(({ seat, toMove }) => seat === match.you?.seat && toMove);
    const needsPrompt = mover && !promptOfTurn(match);
    await Promise.all([loadNewStories(match, lastTurn), needsPrompt && loadPrompt(match, mover.seat, signal)]);
  }

  return async (match) => {
    if (!match.lastTurn || hasBuiltInBoard(match)) return;
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([load(match, match.lastTurn.turn).catch(() => {}), patience]);
  };
}

/** A game that cannot list its moves labels only the stored one, so its prompt is loaded again when that changes. */
export function useLabelOfOwnMove(match: Match | undefined): void {
  useEffect(() => {
    if (!match?.you || !promptOfTurn(match) || gameAt(match)?.listsMoves) return;
    const controller = new AbortController();
    loadPrompt(match, match.you.seat, controller.signal).catch(() => {});
    return () => controller.abort();
  }, [lastConfirmedEdit.value, match?.you?.revision]);
}
