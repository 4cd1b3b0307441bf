import type { Game, Seat } from '../../../../core/engine/game.ts';
import { assertSound, turnLengthOf } from '../../../../core/engine/soundness.ts';
import { upgraded, upgradesOf } from '../../../../core/engine/upgrade.ts';
import { usualSeconds } from '../../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { buildViews } from '../../../match/record/cached-views.ts';
import { onRulesOf } from '../../../match/record/current.ts';
import { rulesIdOf, rulesOf, scenarioOf } from '../../../match/record/rules.ts';
import { packTurn } from '../../../match/record/turns.ts';
import { bounded, synchronous } from '../../../platform/bounded.ts';
import type { Needs } from '../../../platform/services.ts';
import { type Trouble, trying } from './findings.ts';
import { isLegal } from './stored-turn.ts';

// What the loaded rules would do to a running match from here on. The match's own versions must be loaded.

type Running = Required<StartedSnapshot>;

/** A sealed move is played without being checked again. Its seat is not named, since who moves may be a secret. */
export function checkSealedMoves(
  services: Needs<'games'>,
  { match, ballot, last }: Running,
  sealed: ReadonlyMap<Seat, string>,
  since: number,
): Trouble | undefined {
  const trouble: Trouble = {
    kind: 'sealed-move',
    rulesVersion: match.rulesVersion,
    why: 'The rules now refuse a move that has been accepted for this turn.',
  };
  return trying(trouble, () => {
    const areLegal = bounded(rulesOf(services, match), (game) =>
      [...sealed].every(
        ([seat, json]) =>
          (ballot.moves[seat]?.at ?? since) < since || isLegal(game, last.state, seat, JSON.parse(json)),
      ),
    );
    return areLegal ? undefined : trouble;
  });
}

export function checkViews(services: Needs<'games'>, { match, last }: Running): Trouble | undefined {
  const next = synchronous(rulesOf(services, match));
  return trying(
    { kind: 'view', rulesVersion: match.rulesVersion, why: 'The rules now fail to show the match.' },
    () => {
      bounded(rulesOf(services, onRulesOf(match, last)), (game) => buildViews(game, match, last, next));
      return undefined;
    },
  );
}

/** Tries the upgrades on the latest state. They will really be given the state that the open turn leaves. */
export function checkUpgrades(
  services: Needs<'games'>,
  running: Running,
  faulty: ReadonlySet<string>,
): Trouble | undefined {
  const { games } = services;
  const { match } = running;
  let newest = match.rulesVersion;
  while (games.find(match.game, newest + 1)?.upgrade) newest += 1;
  if (newest === match.rulesVersion || faulty.has(rulesIdOf(match.game, newest))) return undefined;

  const why = `The upgrade from version ${match.rulesVersion} fails, and would stall the match.`;
  return trying({ kind: 'upgrade', rulesVersion: newest, why }, () => {
    const reached = bounded(rulesOf(services, match), (game) => tryUpgrades(game, games.all.map(synchronous), running));
    const stays = `It will stay on version ${reached}, since version ${reached + 1} refuses its seats or options.`;
    return reached < newest ? { kind: 'behind', rulesVersion: match.rulesVersion, why: stays } : undefined;
  });
}

/** Makes the checks that a turn gets before it is stored. Returns the version that the match would be on. */
function tryUpgrades(game: Game, games: Game[], { match, last }: Running): number {
  const upgrades = upgradesOf(scenarioOf(game, match), games);
  const next = upgrades.at(-1)?.game;
  if (!next) return game.rulesVersion;
  // The last turn's moves and events may be those of an even earlier version.
  const turn = { ...last, ...upgraded({ ...last, moves: [], events: [] }, upgrades) };
  assertSound(next, match.seats, turn);
  if (!turn.result) turnLengthOf(next, turn.state, usualSeconds(match));
  buildViews(game, match, packTurn(match.id, turn).turn, next);
  return next.rulesVersion;
}
