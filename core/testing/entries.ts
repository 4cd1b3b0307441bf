import { parseEntrant } from '../engine/entrants.ts';
import type { Entrant, Resolved, Scenario } from '../engine/game.ts';
import { firstDifference, throughJson } from '../engine/json.ts';
import { eventsSeenBy } from '../engine/secrecy.ts';
import { type Samples, sampleOf } from '../simulation/entrants.ts';
import { nameOf } from './contract.ts';
import { assertSame, Fault } from './fault.ts';
import { type RollLog, recordingDice, replayingDice } from './purity.ts';
import { compareEvents, leak, type Probe } from './secrets.ts';

/** Checks that the set-up does not show the viewer another seat's entry or grant. */
export function probeEntries(
  probe: Probe,
  { options, seats, entrants = [] }: Scenario,
  samples: Samples,
  arePublic: boolean,
): void {
  const { game, viewer, dice } = probe;
  const others = entrants.flatMap((entrant, seat) =>
    seat !== viewer && Object.keys(entrant).length > 0 ? [{ seat, entrant }] : [],
  );
  if (others.length === 0) return;
  const { seat, entrant } = dice.pick(others);
  const log: RollLog = [];
  const real = game.setup(options, seats, recordingDice(dice, log), entrants);
  const setUpWith = (changed: Entrant): Resolved<unknown, unknown> =>
    game.setup(options, seats, replayingDice(log, dice), entrants.with(seat, { ...entrant, ...changed }));

  for (const secret of entrant.entry === undefined ? [] : probe.secrets) {
    const entry = secret.entry?.(throughJson(entrant.entry), seat, viewer, dice);
    if (entry === undefined || !firstDifference(entry, entrant.entry)) continue;
    probe.exercised.add(secret);
    const twin = setUpWith({ entry });
    assertSame(game.view(real.state, viewer), game.view(twin.state, viewer), leak('view', [secret], viewer));
    compareEvents(probe, [secret], real, twin);
  }

  // Even with no declared secret, a verbatim copy of an entry, or of a list in it, is found: it changes with the
  // entry.
  const shows = (step: Resolved<unknown, unknown>, part: string): boolean =>
    JSON.stringify([game.view(step.state, viewer), eventsSeenBy(game, step, viewer)]).includes(part);
  for (const name of arePublic ? [] : (['entry', 'grant'] as const)) {
    const other = parseEntrant(game, { [name]: sampleOf(game, name, samples, dice) }).value?.[name];
    if (other === undefined) continue;
    const twin = setUpWith({ [name]: other });
    const showsOnly = (step: Resolved<unknown, unknown>, rival: Resolved<unknown, unknown>, value: unknown): boolean =>
      partsOf(value).some((part) => shows(step, part) && !shows(rival, part));
    if (showsOnly(real, twin, entrant[name]) && showsOnly(twin, real, other)) {
      throw new Fault(
        `The set-up shows the ${name} of seat ${seat} to ${nameOf(viewer)}. Hide it, or set publicEntries if it should`,
      );
    }
  }
}

/**
 * The JSON fragments to search for: the whole value, and each list of two or more items in it. Single words and
 * numbers are skipped, since they may appear by chance.
 */
function partsOf(value: unknown, isWhole = true): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value);
  const counts = Array.isArray(value) ? inner.length > 1 : isWhole && inner.length > 0;
  return [...(counts ? [JSON.stringify(value)] : []), ...inner.flatMap((part) => partsOf(part, false))];
}
