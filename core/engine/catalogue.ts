import type { Game, Notation } from './game.ts';
import { MAX_SEATS, TURN_SECONDS } from './limits.ts';
import { assertHidesEvents, misspellingsIn, OPTIONAL, REQUIRED } from './members.ts';
import { parseStrictly } from './parse.ts';

/** The games that a deployment hosts, at every rules version that its matches may use. */
export interface Catalogue {
  /** The newest version of each game, which new matches get. */
  current: readonly Game[];
  /** Every version of every game. */
  all: readonly Game[];
  /** Likely mistakes in the games, such as a misspelt member, to log at start-up. */
  warnings: string[];
  /** The newest version, unless one is named. */
  find(id: string, rulesVersion?: number): Game | undefined;
}

/**
 * Throws if a game is malformed or listed twice, so that the fault shows at start-up and not in a match. `hidden`
 * games get no new matches, but their running matches go on, unless one of `games` has the same id.
 */
export function catalogueOf(games: readonly Game[], hidden: readonly Game[] = []): Catalogue {
  const versions = new Map<string, Game>();
  const newest = new Map<string, Game>();
  games.forEach(assertWellFormed);
  for (const game of games) {
    const key = `${game.id}@${game.rulesVersion}`;
    if (versions.has(key)) throw new Error(`Version ${game.rulesVersion} of ${game.id} is listed twice.`);
    versions.set(key, game);
    if (game.rulesVersion > (newest.get(game.id)?.rulesVersion ?? 0)) newest.set(game.id, game);
  }
  for (const game of hidden) if (!newest.has(game.id)) versions.set(`${game.id}@${game.rulesVersion}`, game);
  return {
    current: [...newest.values()],
    all: [...versions.values()],
    warnings: games.flatMap((game) =>
      [...misspellingsIn(game).map(({ message }) => message), whyUpgradeIsIdle(game, games) ?? []]
        .flat()
        .map((message) => `The game "${game.id}" ${message}`),
    ),
    find: (id, rulesVersion) => (rulesVersion === undefined ? newest.get(id) : versions.get(`${id}@${rulesVersion}`)),
  };
}

/** Why no match can ever reach the game's `upgrade`. The oldest version listed may keep one from earlier days. */
function whyUpgradeIsIdle({ id, rulesVersion, upgrade }: Game, games: readonly Game[]): string | undefined {
  if (!upgrade) return undefined;
  const idle = `has an upgrade in version ${rulesVersion} that can never run`;
  if (rulesVersion === 1) return `${idle}. It belongs in the later version, and takes the state of the one before.`;
  const older = games.flatMap((game) => (game.id === id && game.rulesVersion < rulesVersion ? game.rulesVersion : []));
  if (older.length === 0 || older.includes(rulesVersion - 1)) return undefined;
  return `${idle}, since version ${rulesVersion - 1} is not listed. Matches on version ${Math.max(...older)} stay there.`;
}

/**
 * The games that a module exports, by default or by name, alone or in arrays. Other exports are ignored. Throws if
 * there is no game, or a malformed one.
 */
export function gamesIn(module: unknown): Game[] {
  const games = [...new Set(exportedGames(module))];
  if (games.length === 0) throw new Error('It exports no game. Export a game, or an array of games.');
  games.forEach(assertWellFormed);
  return games;
}

function exportedGames(exports: unknown): Game[] {
  if (typeof exports !== 'object' || !exports) return [];
  const named = Object.values(exports).flatMap((value) => {
    const list = [value].flat();
    return list.some(looksLikeGame) ? list : [];
  });
  // CommonJS exports arrive as the default export, and may hold a default of their own.
  const inner: unknown = Reflect.get(exports, 'default');
  return inner === exports ? named : [...named, ...exportedGames(inner)];
}

/** The test is loose, so that a game with a missing member is reported and not silently ignored. */
function looksLikeGame(value: unknown): boolean {
  if (typeof value !== 'object' || !value) return false;
  const has = (member: string): boolean => member in value;
  const named = has('id') || has('rulesVersion');
  return named && ['rulesVersion', 'seats', 'schemas', 'legalMoves', ...REQUIRED].some(has);
}

function assertWellFormed(game: Game): void {
  const fault = whyMalformed(game);
  if (fault) throw new Error(`${game?.id ? `The game ${JSON.stringify(game.id)}` : 'A game'} ${fault}.`);
  const leak = misspellingsIn(game).find(({ leaks }) => leaks);
  if (leak) throw new Error(`The game "${game.id}" ${leak.message} As it is, secrets would be shown.`);
  assertHidesEvents(game);
}

// A game may be plain JavaScript, so its shape must be checked at run time.
function whyMalformed(game: Game): string | undefined {
  const within = (value: number, min: number, max: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;

  if (typeof game?.id !== 'string' || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(game.id) || game.id.length > 40) {
    return 'needs an id of at most 40 lower-case letters, digits and hyphens';
  }
  if (!within(game.rulesVersion, 1, Number.MAX_SAFE_INTEGER)) return 'needs a rulesVersion, a whole number from 1';
  if (typeof game.name !== 'string' || typeof game.description !== 'string') return 'needs a name and a description';
  if (!within(game.seats?.min, 1, MAX_SEATS) || !within(game.seats.max, game.seats.min, MAX_SEATS)) {
    return `needs seats: {min, max}, from 1 to ${MAX_SEATS}`;
  }
  if (!within(game.turnSeconds, TURN_SECONDS.min, TURN_SECONDS.max)) {
    return `needs turnSeconds, from ${TURN_SECONDS.min} to ${TURN_SECONDS.max}`;
  }
  const given = (['entry', 'grant', 'amendment'] as const).filter((name) => game.schemas?.[name] !== undefined);
  const schema = (['options', 'move', 'view', 'event', ...given] as const).find(
    (name) => !game.schemas?.[name]?.safeParse,
  );
  if (schema) return `needs a zod schema at schemas.${schema}`;
  const missing = [...REQUIRED, ...OPTIONAL.filter((name) => game[name])].find(
    (name) => typeof game[name] !== 'function',
  );
  if (missing) return `needs the function ${missing}`;
  if (!game.amend !== !game.schemas.amendment) return 'needs both schemas.amendment and the function amend, or neither';
  if (!game.legalMoves && !game.randomMove) return 'needs the function legalMoves, or randomMove';
  return whyRatedOptionsAreMalformed(game) ?? (game.notation && whyNotationIsMalformed(game.notation));
}

function whyRatedOptionsAreMalformed({ ratedOptions = [], schemas }: Game): string | undefined {
  if (!Array.isArray(ratedOptions)) return 'needs ratedOptions to be a list of sets of options, such as [{}]';
  const [error] = ratedOptions.flatMap(
    (options, index) => parseStrictly(schemas.options, options, ['ratedOptions', index]).errors ?? [],
  );
  return error && `has a set of options that its schema refuses, at ${error.path}: ${error.message}`;
}

function whyNotationIsMalformed(notation: Notation): string | undefined {
  const functions = ['parse', 'print', ...(notation.whyIllegal ? (['whyIllegal'] as const) : [])] as const;
  const missing = functions.find((name) => typeof notation[name] !== 'function');
  if (missing) return `needs the function notation.${missing}`;
  const hasHelp = typeof notation.help === 'string' && notation.help.trim() !== '';
  return hasHelp ? undefined : 'needs notation.help, a text that tells players how to write a move';
}
