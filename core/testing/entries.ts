import { parseEntrant } from '../engine/entrants.ts';
import type { Entrant, Resolved, Scenario } from '../engine/game.ts';
import { firstDifference, throughJson } from '../engine/json.ts';
import { eventsSeenBy } from '../engine/secrecy.ts';
import type { Samples } from '../simulation/entrants.ts';
import { sampleOf } from '../simulation/entrants.ts';
import { nameOf } from './contract.ts';
import { demandSame, Fault } from './fault.ts';
import type { Tape } from './purity.ts';
import { recording, replaying } from './purity.ts';
import type { Probe } from './secrets.ts';
import { compareEvents, leak } from './secrets.ts';

/** What one other seat brought must not show in the set-up. */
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
  const tape: Tape = [];
  const real = game.setup(options, seats, recording(dice, tape), entrants);
  const setUpWith = (changed: Entrant): Resolved<unknown, unknown> =>
    game.setup(options, seats, replaying(tape, dice), entrants.with(seat, { ...entrant, ...changed }));

  for (const secret of entrant.entry === undefined ? [] : probe.secrets) {
    const entry = secret.entry?.(throughJson(entrant.entry), seat, viewer, dice);
    if (entry === undefined || !firstDifference(entry, entrant.entry)) continue;
    probe.exercised.add(secret);
    const twin = setUpWith({ entry });
    demandSame(game.view(real.state, viewer), game.view(twin.state, viewer), leak('view', [secret], viewer));
    compareEvents(probe, [secret], real, twin);
  }

  // With nothing declared, a copy of an entry or of a list in it can still be found: it changes when the entry does.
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

/** As JSON: the value, and the lists of two items or more in it. A single word or number may be shown by chance. */
function partsOf(value: unknown, isWhole = true): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value);
  const counts = Array.isArray(value) ? inner.length > 1 : isWhole && inner.length > 0;
  return [...(counts ? [JSON.stringify(value)] : []), ...inner.flatMap((part) => partsOf(part, false))];
}
