import { DEPARTED_NAME } from '../../../match/record/aliases.ts';
import type { Translator } from './translator.ts';

/** The English names that a match gives to bots and as aliases. */
const STAND_INS = [
  [/^Bot (\d+)$/, 'name.bot'],
  [/^Player (\d+)$/, 'name.player'],
  [/^Player (\d+) \(substitute\)$/, 'name.substitute'],
  [/^Player (\d+) \(substitute (\d+)\)$/, 'name.laterSubstitute'],
  [/^Anonymous (\d+)$/, 'name.anonymous'],
] as const;

/** For a name that the match made up. It must not be given one that a player chose. */
export function standInName(english: string, { say }: Translator): string {
  for (const [pattern, id] of STAND_INS) {
    const [, number, count] = pattern.exec(english) ?? [];
    if (number) return say(id, { number: Number(number), count: Number(count) });
  }
  return say('name.departed');
}

/** A player's name as a match shows it. An alias has an id of its own. */
export function shownName(playerId: string, shown: { id: string; name: string }, translator: Translator): string {
  return shown.id === playerId && shown.name !== DEPARTED_NAME ? shown.name : standInName(shown.name, translator);
}
