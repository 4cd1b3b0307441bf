import { distance } from 'fastest-levenshtein';
import type { Game } from './game.ts';

export const REQUIRED = [
  'setup',
  'playing',
  'whyIllegal',
  'defaultMove',
  'remove',
  'resolve',
  'result',
  'view',
] as const;

/** The hooks that keep secrets. If one is misspelt, the secrets are shown, or players who know them may tell. */
const SECRECY_HOOKS = ['viewMove', 'viewEvent', 'secretTurn', 'talk'] as const;

export const OPTIONAL = [
  ...SECRECY_HOOKS,
  'whyUnplayable',
  'toMove',
  'turnLength',
  'legalMoves',
  'randomMove',
  'amend',
  'upgrade',
  'bot',
  'describe',
  'describeTurn',
  'describeTask',
  'describeMove',
  'report',
  'loadout',
] as const;

const DATA = [
  'id',
  'rulesVersion',
  'name',
  'description',
  'seats',
  'turnSeconds',
  'agreedDraw',
  'ratedOptions',
  'endings',
  'notation',
  'schemas',
];
const SCHEMAS = ['options', 'move', 'view', 'event', 'entry', 'grant', 'amendment'];
const NOTATION = ['parse', 'print', 'help', 'whyIllegal'];

/** Throws for a game whose secret turns would not be secret. Its moves need no hook, since such a turn lists none. */
export function assertHidesEvents({ id, secretTurn, viewEvent }: Pick<Game, 'id' | 'secretTurn' | 'viewEvent'>): void {
  if (!secretTurn || viewEvent) return;
  throw new Error(
    `The game "${id}" has secretTurn but no viewEvent, so everyone would see the events of its secret turns. ` +
      'Add a viewEvent that returns null for what a viewer must not see, or (event) => event if no event is secret. ' +
      'That needs no new rulesVersion.',
  );
}

export interface Misspelling {
  /** Completes "The game …". */
  message: string;
  /** True if the misspelling leaves the game without a secrecy hook. */
  leaks: boolean;
}

/** The game's unknown members whose names are close to a known one. */
export function misspellingsIn(game: Game): Misspelling[] {
  const inGame = nearMisses(game, [...REQUIRED, ...OPTIONAL, ...DATA]).map(([written, meant]) => ({
    message: `has ${written}, which nothing reads. Did you mean ${meant}?`,
    leaks:
      typeof Reflect.get(game, written) === 'function' && SECRECY_HOOKS.some((hook) => hook === meant && !game[hook]),
  }));
  const inPart = (part: 'schemas' | 'notation', known: string[]): Misspelling[] =>
    nearMisses(game[part] ?? {}, known).map(([written, meant]) => ({
      message: `has ${part}.${written}, which nothing reads. Did you mean ${part}.${meant}?`,
      leaks: false,
    }));
  return [...inGame, ...inPart('schemas', SCHEMAS), ...inPart('notation', NOTATION)];
}

function nearMisses(holder: object, known: readonly string[]): [written: string, meant: string][] {
  const normalise = (name: string): string => name.toLowerCase().replace(/[_-]/g, '').replace(/ies$/, 'y');
  const unknown = Object.keys(holder).filter((name) => !known.includes(name));
  return unknown.flatMap((written): [string, string][] => {
    const editsTo = (name: string): number => distance(normalise(written), normalise(name));
    // A short name is close to many others by chance, so it gets a tighter limit.
    const isNear = (name: string): boolean =>
      normalise(name)[0] === normalise(written)[0] && editsTo(name) <= (name.length < 7 ? 1 : 2);
    const [meant] = known.filter(isNear).sort((one, other) => editsTo(one) - editsTo(other));
    return meant ? [[written, meant]] : [];
  });
}
