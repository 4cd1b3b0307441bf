import type { Turn } from 'turnseal/client';
import type { GameVersion } from './board.ts';

// A match may move to later rules between two turns, so each part of a turn must go to the board of its own version.

/** The rules of a turn's moves and events, and of the view that it opened with. An old replay has only its own. */
export function versionDuring(subject: GameVersion, turn: Pick<Turn, 'rulesVersion'>): GameVersion {
  return { game: subject.game, rulesVersion: turn.rulesVersion ?? subject.rulesVersion };
}

/** The rules of a turn's `state`. */
export function versionAfter(subject: GameVersion, turn: Pick<Turn, 'rulesVersion' | 'upgradedTo'>): GameVersion {
  return versionDuring(subject, { rulesVersion: turn.upgradedTo ?? turn.rulesVersion });
}

/** Each version that these turns involve, once. */
export function versionsIn(subject: GameVersion, turns: Pick<Turn, 'rulesVersion' | 'upgradedTo'>[]): GameVersion[] {
  const all = turns.flatMap((turn) => [versionDuring(subject, turn), versionAfter(subject, turn)]);
  return [...new Map(all.map((version) => [version.rulesVersion, version])).values()];
}

/** The turn with a view that its own rules can read. After an upgrade, the only one is that which it opened with. */
export function onOwnRules(turn: Turn, before: Turn | undefined): Turn {
  return turn.upgradedTo ? { ...turn, state: before?.state } : turn;
}
