import { z } from 'zod';
import type { Match } from '../../../match/record/match.ts';
import { errorFields } from '../../../platform/log.ts';

/** Something that the check found in a match. It holds no secret of a running match. */
const findingSchema = z
  .object({
    kind: z
      .enum(['differs', 'sealed-move', 'view', 'upgrade', 'missing', 'behind', 'unchecked'])
      .describe('`behind` stays on its version, and `unchecked` has turns of a version that is not loaded'),
    matchId: z.string(),
    game: z.string(),
    rulesVersion: z.int().describe('The version whose rules are at fault, or are missing'),
    turn: z.int(),
    why: z.string(),
    error: z.record(z.string(), z.unknown()).optional().describe('As a server would log it'),
  })
  .meta({ id: 'RulesFinding' });
export type Finding = z.infer<typeof findingSchema>;

/** A finding, without where it was made. */
export type Trouble = Omit<Finding, 'matchId' | 'game' | 'turn'>;

export const rulesReportSchema = z
  .object({
    matches: z.int().describe('How many were checked'),
    turns: z.int(),
    isComplete: z.boolean().describe('False if a limit left out some of the recent matches'),
    isScanDenied: z.boolean().describe('Finished matches were not looked for, since that needs a scan of the table'),
    faults: z.array(findingSchema).describe('The first fault of each rules version'),
    notes: z.array(findingSchema).describe('What harms no match that is not already stalled or over'),
  })
  .meta({ id: 'RulesReport' });
export type RulesReport = z.infer<typeof rulesReportSchema>;

export function placed({ id, game }: Match, turn: number, trouble: Trouble): Finding {
  return { matchId: id, game, turn, ...trouble };
}

export function missingVersion({ rulesVersion }: Match): Trouble {
  return { kind: 'missing', rulesVersion, why: 'It needs this version, which is not loaded.' };
}

/** Runs a check that calls the rules. Their error's message is dropped, since it may quote the state. */
export function trying(ifThrown: Trouble, check: () => Trouble | undefined): Trouble | undefined {
  try {
    return check();
  } catch (error) {
    return { ...ifThrown, error: errorFields(error) };
  }
}

export function findingText({ matchId, game, rulesVersion, turn, why, error }: Finding): string {
  const thrown = error ? [[error.errorClass, error.detail].filter(Boolean).join(': ')] : [];
  const frames = String(error?.frames ?? '').match(/.+/g) ?? [];
  const lines = [`Match ${matchId}, turn ${turn}, ${game} v${rulesVersion}: ${why}`, ...thrown, ...frames.slice(0, 3)];
  return lines.join('\n  ');
}

const RESTORE =
  'Restore the rules of that version, and make your change under a higher rulesVersion, exporting both. Give the new version an upgrade function if running matches should move to it. If you changed nothing, look for Math.random, the time, or other state outside the rules.';

const ADVICE: Partial<Record<Finding['kind'], string>> = {
  differs: RESTORE,
  'sealed-move': RESTORE,
  view: RESTORE,
  upgrade: 'Mend the upgrade function, or take it out so that running matches stay on their version.',
  missing: 'Give --games FILE, and export from it every version that running matches use. They wait until it is back.',
};

/** Each fault, and then how to mend them. */
export function faultLines(faults: Finding[]): string[] {
  return [...faults.map(findingText), ...new Set(faults.flatMap(({ kind }) => ADVICE[kind] ?? []))];
}
