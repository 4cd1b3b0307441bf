import type { Schemas, Turn } from 'turnseal/client';
import { storyLines } from 'turnseal/story';
import { loadGameAt } from '../app/deployment.ts';
import { collectPages } from '../app/loaders.ts';
import { displayName, type SeatedPlayer } from '../app/player-names.ts';
import { client } from '../app/session.ts';
import { askExportedRules } from '../boards/custom/module.ts';
import { fillIn } from '../boards/generic/sentences.ts';
import { boardOf, hasBuiltInBoard } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';
import { type CaptionedScene, scenesOf } from '../boards/kit/scenes.ts';

type Story = Schemas['Story']['sentences'];

/** The turns in the game's own words, by turn number. */
export type Stories = Record<number, Story>;

const PAGE_SIZE = 200;

export async function usesGameWords(version: GameVersion): Promise<boolean> {
  return !hasBuiltInBoard(version) && (await loadGameAt(version)).hasWords;
}

interface Range {
  from: number;
  to: number;
  inviteCode: string | undefined;
  replay?: boolean;
}

/** Never throws, because a turn can be shown without the game's words. */
export async function loadStories(id: string, version: GameVersion, { from, to, ...rest }: Range): Promise<Stories> {
  const count = to - from + 1;
  const query = { ...rest, fromTurn: from, limit: Math.min(count, PAGE_SIZE) };
  try {
    if (count < 1 || !(await usesGameWords(version))) return {};
    const { items } = await collectPages(
      (cursor) => client.get('/v1/matches/{id}/story', { params: { path: { id }, query: { ...query, cursor } } }),
      (loaded) => loaded.length >= count,
    );
    return Object.fromEntries(items.map(({ turn, sentences }) => [turn, sentences]));
  } catch {
    return {};
  }
}

/** A match or a replay. */
interface Subject extends GameVersion {
  players: SeatedPlayer[];
  you?: { seat: number } | null;
}

/** A turn's scenes, and whether the game's own words tell them. `before` is the previous turn. */
export function tell(
  subject: Subject,
  turn: Turn,
  before: Turn | undefined,
  story: Story | undefined,
): { scenes: CaptionedScene[]; isTold: boolean } {
  const lines = hasBuiltInBoard(subject) ? undefined : linesOf(subject, turn, before, story);
  if (!lines) return { scenes: scenesOf(boardOf(subject), subject.players, turn, before), isTold: false };
  const { events } = turn;
  const scene = { turn: turn.turn, view: (before ?? turn).state, events, past: events, lines };
  return { scenes: lines.length + events.length > 0 ? [scene] : [], isTold: true };
}

function linesOf(
  subject: Subject,
  turn: Turn,
  before: Turn | undefined,
  story: Story | undefined,
): string[] | undefined {
  const nameOf = (seat: number): string => displayName(subject.players, seat);
  if (story) return story.map((sentence) => fillIn(sentence, nameOf));
  const { moves, events, removed, state: view } = turn;
  const seen = { seat: subject.you?.seat ?? null, before: before?.state, view, moves, events, removed, nameOf };
  return askExportedRules(subject, (rules) => storyLines(rules, seen)?.map(String));
}
