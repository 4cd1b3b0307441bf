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

/** Without one of these, what it should hide is shown. */
const SECRECY_HOOKS = ['viewMove', 'viewEvent', 'secretTurn'] as const;

export const OPTIONAL = [
  ...SECRECY_HOOKS,
  'whyUnplayable',
  'toMove',
  'turnLength',
  'talk',
  'legalMoves',
  'randomMove',
  'bot',
  'describe',
  'loadout',
] as const;

const DATA = ['id', 'rulesVersion', 'name', 'description', 'seats', 'turnSeconds', 'agreedDraw', 'schemas'];
const SCHEMAS = ['options', 'move', 'view', 'event', 'entry', 'grant'];

export interface Misspelling {
  /** Completes "The game …". */
  message: string;
  /** A secrecy hook is lost by it. */
  leaks: boolean;
}

/** The members that nothing reads, and whose names are close to one that is read. */
export function misspellingsIn(game: Game): Misspelling[] {
  const inGame = nearMisses(game, [...REQUIRED, ...OPTIONAL, ...DATA]).map(([written, meant]) => ({
    message: `has ${written}, which nothing reads. Did you mean ${meant}?`,
    leaks:
      typeof Reflect.get(game, written) === 'function' && SECRECY_HOOKS.some((hook) => hook === meant && !game[hook]),
  }));
  const inSchemas = nearMisses(game.schemas, SCHEMAS).map(([written, meant]) => ({
    message: `has schemas.${written}, which nothing reads. Did you mean schemas.${meant}?`,
    leaks: false,
  }));
  return [...inGame, ...inSchemas];
}

function nearMisses(holder: object, known: readonly string[]): [written: string, meant: string][] {
  const stem = (name: string): string => name.toLowerCase().replace(/[_-]/g, '').replace(/ies$/, 'y');
  const unknown = Object.keys(holder).filter((name) => !known.includes(name));
  return unknown.flatMap((written): [string, string][] => {
    const away = (name: string): number => distance(stem(written), stem(name));
    // Short words are close to many others by chance.
    const isNear = (name: string): boolean =>
      stem(name)[0] === stem(written)[0] && away(name) <= (name.length < 7 ? 1 : 2);
    const [meant] = known.filter(isNear).sort((one, other) => away(one) - away(other));
    return meant ? [[written, meant]] : [];
  });
}
