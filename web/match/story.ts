import type { Match, Schemas, Turn } from 'turnseal/client';
import { storyLines } from 'turnseal/story';
import { loadGameAt } from '../app/deployment.ts';
import { collectPages } from '../app/loaders.ts';
import { displayName, playersIn, type SeatedPlayer } from '../app/player-names.ts';
import { client } from '../app/session.ts';
import { askExportedRules } from '../boards/custom/module.ts';
import { fillIn } from '../boards/generic/sentences.ts';
import { boardOf, hasBuiltInBoard } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';
import { type CaptionedScene, scenesOf } from '../boards/kit/scenes.ts';
import { onOwnRules, versionDuring, versionsIn } from '../boards/kit/versions.ts';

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

/** Never throws, because a turn can be shown without the game's words. `versions` are those of the turns. */
export async function loadStories(id: string, versions: GameVersion[], { from, to, ...rest }: Range): Promise<Stories> {
  const count = to - from + 1;
  const query = { ...rest, fromTurn: from, limit: Math.min(count, PAGE_SIZE) };
  try {
    if (count < 1 || !(await Promise.all(versions.map(usesGameWords))).includes(true)) return {};
    const { items } = await collectPages(
      (cursor) => client.get('/v1/matches/{id}/story', { params: { path: { id }, query: { ...query, cursor } } }),
      (loaded) => loaded.length >= count,
    );
    return Object.fromEntries(items.map(({ turn, sentences }) => [turn, sentences]));
  } catch {
    return {};
  }
}

/** Loads a few turns in a row, as the viewer sees them, with their words. */
export async function loadTurns(match: Match, range: Range): Promise<{ turns: Turn[]; stories: Stories }> {
  const { from, to, inviteCode } = range;
  const read = (n: number): Promise<Turn> =>
    client.get('/v1/matches/{id}/turns/{n}', { params: { path: { id: match.id, n }, query: { inviteCode } } });
  const turns = await Promise.all(Array.from({ length: to - from + 1 }, (_, index) => read(from + index)));
  return { turns, stories: await loadStories(match.id, versionsIn(match, turns), range) };
}

/** A match or a replay. */
interface Subject extends GameVersion {
  players: SeatedPlayer[];
  you?: { seat: number } | null;
}

/** A scene, with the version whose board must draw it. */
export interface ToldScene extends CaptionedScene {
  version: GameVersion;
}

/** A turn as things stood in it: on the rules that resolved it, and with those who had the seats. */
export interface ToldTurn {
  version: GameVersion;
  players: SeatedPlayer[];
  turn: Turn;
  scenes: ToldScene[];
  /** The scenes tell the turn in the game's own words, so its moves need no lines. */
  isTold: boolean;
}

/** `before` is the previous turn. */
export function tell(subject: Subject, resolved: Turn, before: Turn | undefined, story: Story | undefined): ToldTurn {
  const version = versionDuring(subject, resolved);
  const players = playersIn(resolved.turn, subject.players);
  const turn = onOwnRules(resolved, before);
  const lines = hasBuiltInBoard(version)
    ? undefined
    : linesOf({ ...version, players, you: subject.you }, turn, before, story);
  const scenes = lines ? sceneOfLines(lines, turn, before) : scenesOf(boardOf(version), players, turn, before);
  return { version, players, turn, scenes: scenes.map((scene) => ({ ...scene, version })), isTold: Boolean(lines) };
}

function sceneOfLines(lines: string[], { turn, events, state }: Turn, before: Turn | undefined): CaptionedScene[] {
  if (lines.length + events.length === 0) return [];
  return [{ turn, view: before ? before.state : state, events, past: events, lines }];
}

function linesOf(
  subject: Subject,
  turn: Turn,
  before: Turn | undefined,
  story: Story | undefined,
): string[] | undefined {
  const nameOf = (seat: number): string => displayName(subject.players, seat);
  if (story) return story.map((sentence) => fillIn(sentence, nameOf));
  const { moves, events, removed, state: view, upgradedTo } = turn;
  const seen = { seat: subject.you?.seat ?? null, before: before?.state, view, moves, events, removed, nameOf };
  // `describeTurn` reads the view that the turn left, which only the server has after an upgrade.
  return askExportedRules(subject, (rules) =>
    storyLines(upgradedTo ? { ...rules, describeTurn: undefined } : rules, seen)?.map(String),
  );
}
