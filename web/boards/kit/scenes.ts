import type { Turn } from 'turnseal/client';
import { displayName, type SeatedPlayer } from '../../app/player-names.ts';
import type { Board, Scene } from './board.ts';

/** How long each scene of a reveal is shown, unless the deadline is close. */
export const SCENE_MS = 850;

export function allowsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export interface CaptionedScene extends Scene {
  turn: number;
  lines: string[];
}

/** Splits a turn into the scenes of its reveal. `before` is the previous turn, and is undefined for turn 0. */
export function scenesOf(
  board: Board,
  players: SeatedPlayer[],
  turn: Turn,
  before: Turn | undefined,
): CaptionedScene[] {
  const name = (seat: number): string => displayName(players, seat);
  const scenes: CaptionedScene[] = [];
  const quietMoves = (before && board.describeQuietMoves?.({ view: before.state, name, turn })) ?? [];
  if (quietMoves.length > 0)
    scenes.push({ turn: turn.turn, view: before?.state, events: [], past: [], lines: quietMoves });
  let sceneKey: string | undefined;
  for (const event of turn.events) {
    let scene = scenes.at(-1);
    if (!scene || sceneKey === undefined || sceneKey !== board.sceneKeyOf(event)) {
      const view = structuredClone(scene?.view ?? (before ?? turn).state);
      scene = { turn: turn.turn, view, events: [], past: [...(scene?.past ?? [])], lines: [] };
      scenes.push(scene);
    }
    sceneKey = board.sceneKeyOf(event);
    if (before) board.apply(scene.view, event);
    scene.events.push(event);
    scene.past.push(event);
    const line = board.describeEvent(event, { view: scene.view, name, turn });
    if (line) scene.lines.push(line);
  }
  return scenes;
}

/** After an upgrade it has no events, since those are of the version before. */
export function finalSceneOf({ state, events = [], upgradedTo }: Partial<Turn>): Scene {
  return { view: state, events: [], past: upgradedTo ? [] : events };
}
