import { expect } from 'vitest';
import { ok } from '../support/world.ts';

/** Each action of the ledger has a `by` of its own. `tookEffect(action)` tells of those that got no answer. */
export async function checkAudit(backend, { staffActions }, tookEffect = () => undefined) {
  const { items } = ok(await backend.get('/v1/service/audit?limit=100'));
  for (const sent of staffActions) {
    const entries = items.filter(({ by, action }) => by === sent.by && action === sent.action);
    const rule = (text) => `${text}: ${sent.action} by ${sent.by}`;
    const outcomes = entries.map(({ outcome }) => outcome);
    if (sent.status < 300 || tookEffect(sent)) {
      const entered = outcomes.filter((outcome) => outcome !== 'failed');
      expect(entered, rule('a change that took effect is in the audit log')).not.toEqual([]);
    }
    if (tookEffect(sent) === false)
      expect(outcomes, rule('only such a change is logged as done')).not.toContain('done');
    expect(entries.length, rule('a request is logged at most once')).toBeLessThanOrEqual(sent.copies);
  }
}
