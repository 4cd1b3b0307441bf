import { useEffect } from 'preact/hooks';
import type { Match, Update } from 'turnseal/client';
import { gameAt } from '../app/deployment.ts';
import { lastConfirmedEdit } from '../app/move-edits.ts';
import { forgetPrompts, loadPrompt, promptOfTurn } from '../boards/generic/prompt.ts';
import { hasBuiltInBoard, loadGamesFor } from '../boards/index.ts';
import { versionsIn } from '../boards/kit/versions.ts';
import { loadStories, type Stories, usesGameWords } from './story.ts';

// Keeps the game's own board and words for a live match loaded. What fails to load is tried again at the next update.

type LastTurn = NonNullable<Match['lastTurn']>;

/** How long an update waits for its words. After that it shows without them, until they come. */
const PATIENCE_MS = 1500;

/** Returns a function to await before an update is shown, so that raw JSON does not flash in place of the words. */
export function followWords(
  onStories: (stories: Stories) => void,
  inviteCode: string | undefined,
  signal: AbortSignal,
): (update: Update) => Promise<void> {
  let firstUntold: number | undefined;
  signal.addEventListener('abort', forgetPrompts);

  async function loadNewStories(match: Update, lastTurn: LastTurn): Promise<void> {
    const to = lastTurn.turn;
    const versions = versionsIn(match, [...match.newTurns, lastTurn]);
    firstUntold ??= to;
    const stories = await loadStories(match.id, versions, { from: firstUntold, to, inviteCode });
    if (!(to in stories) || signal.aborted) return;
    firstUntold = Math.max(firstUntold, to + 1);
    onStories(stories);
  }

  async function load(match: Update): Promise<void> {
    const { lastTurn } = match;
    await loadGamesFor(match);
    if (!lastTurn || hasBuiltInBoard(match)) return;
    const mover = match.players.find(({ seat, toMove }) => seat === match.you?.seat && toMove);
    const needsPrompt = mover && !promptOfTurn(match) && (await usesGameWords(match));
    await Promise.all([loadNewStories(match, lastTurn), needsPrompt && loadPrompt(match, mover.seat, signal)]);
  }

  return async (match) => {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([load(match).catch(() => {}), patience]);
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
