import type { Turn } from 'turnseal/client';
import { nameIn } from '../../app/names.ts';
import type { Board, Scene, Seated } from './board.ts';

export interface ToldScene extends Scene {
  turn: number;
  lines: string[];
}

/** Breaks a turn into the moments of its reveal. `before` is the turn before; the set-up has none. */
export function scenesOf(board: Board, players: Seated[], turn: Turn, before: Turn | undefined): ToldScene[] {
  const name = (seat: number): string => nameIn(players, seat);
  const scenes: ToldScene[] = [];
  let moment: string | undefined;
  for (const event of turn.events) {
    let scene = scenes.at(-1);
    if (!scene || moment === undefined || moment !== board.momentOf(event)) {
      const view = structuredClone(scene?.view ?? (before ?? turn).state);
      scene = { turn: turn.turn, view, events: [], past: [...(scene?.past ?? [])], lines: [] };
      scenes.push(scene);
    }
    moment = board.momentOf(event);
    if (before) board.apply(scene.view, event);
    scene.events.push(event);
    scene.past.push(event);
    const line = board.tellEvent(event, { view: scene.view, name });
    if (line) scene.lines.push(line);
  }
  return scenes;
}

export function restOf({ state, events }: Pick<Turn, 'state' | 'events'>): Scene {
  return { view: state, events: [], past: events };
}
