import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { useLoad } from '../../app/loaders.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { Pending } from '../../ui/parts.tsx';
import { ShortRows, Warning } from '../common/layout.tsx';
import { matchHref } from '../common/links.ts';
import { client, gameName } from '../common/session.ts';

export function checkRules(): void {
  void openDialog('Check the rules', () => <RulesCheck />);
}

function RulesCheck(): VNode {
  const check = useLoad('rules', () => client.get('/v1/service/rules-check'));
  return (
    <>
      <p class="muted">
        This plays recent turns again with the rules that the console has loaded. It changes nothing, and takes up to 15
        seconds.
      </p>
      <div class="stack" role="status">
        {check.data ? <Verdict report={check.data} /> : <Pending {...check} />}
      </div>
    </>
  );
}

function Verdict({ report }: { report: Schemas['RulesReport'] }): VNode {
  const { matches, turns, isComplete, isScanDenied, faults, notes } = report;
  const extent = `It played ${pluralize(turns, 'turn')} of ${pluralize(matches, 'match', 'matches')} again.`;
  return (
    <>
      {faults.length > 0 ? (
        <Warning isGrave>
          <b>These rules do not fit.</b> {extent} For how to mend them, run <code>turnseal admin check-rules</code>.
        </Warning>
      ) : (
        <p>
          <b>These rules fit.</b> {extent}
        </p>
      )}
      <ShortRows most={Math.max(5, faults.length)}>
        {[...faults.map((fault) => findingRow(fault, 'Fault')), ...notes.map((note) => findingRow(note, 'Note'))]}
      </ShortRows>
      {isScanDenied && (
        <small>Finished matches were not looked for, since that needs the permission dynamodb:Scan.</small>
      )}
      {!isComplete && <small>Some matches were left out. The command with --all checks every one.</small>}
    </>
  );
}

function findingRow(finding: Schemas['RulesFinding'], label: 'Fault' | 'Note'): VNode {
  const { kind, matchId, game, rulesVersion, turn, why, error } = finding;
  return (
    <li key={`${matchId} ${kind} ${rulesVersion}`}>
      <div class="lines">
        <a href={matchHref(matchId)}>
          {gameName(game)}, rules version {rulesVersion}, turn {turn}
        </a>
        <span>{why}</span>
        {error && (
          <pre class="listing">{[error.errorClass, error.detail, error.frames].filter(Boolean).join('\n')}</pre>
        )}
      </div>
      <span class={label === 'Fault' ? 'tag urgent' : 'tag'}>{label}</span>
    </li>
  );
}
