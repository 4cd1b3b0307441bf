import { signal } from '@preact/signals';
import type { Match } from 'turnseal/client';
import { client } from '../../app/session.ts';
import type { GameVersion } from '../kit/board.ts';
import { labelsIn, type Sentence } from './sentences.ts';

/** The game's words for a player's open turn. */
interface Prompt extends Pick<Match, 'id' | 'turn' | 'game' | 'rulesVersion'> {
  /** As JSON. The words hold for this view and seat alone. */
  view: string;
  seat: number;
  task: Sentence | null;
  labelOf(move: unknown): Sentence | undefined;
}

/** The latest two of the match on screen, since a turn's prompt arrives while the turn before it still shows. */
const prompts = signal<Prompt[]>([]);

export async function loadPrompt(match: Match, seat: number, signal: AbortSignal): Promise<void> {
  const { id, turn, game, rulesVersion, state } = match;
  const reply = await client.get('/v1/matches/{id}/prompt', { params: { path: { id } }, signal });
  if (reply.turn !== turn || signal.aborted) return;
  const view = JSON.stringify(state);
  const prompt = { id, turn, game, rulesVersion, view, seat, task: reply.task, labelOf: labelsIn(reply) };
  prompts.value = [prompt, ...prompts.value.slice(0, 1)];
}

export function forgetPrompts(): void {
  prompts.value = [];
}

export function promptOfTurn({ id, turn }: Pick<Match, 'id' | 'turn'>): Prompt | undefined {
  return prompts.value.find((prompt) => prompt.id === id && prompt.turn === turn);
}

export function promptOfView({ game, rulesVersion }: GameVersion, view: unknown, seat?: number): Prompt | undefined {
  return prompts.value.find(
    (it) =>
      it.game === game && it.rulesVersion === rulesVersion && it.seat === seat && it.view === JSON.stringify(view),
  );
}
