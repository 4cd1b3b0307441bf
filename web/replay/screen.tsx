import { matchHref } from '../app/router.ts';
import { own } from '../boards/own/module.ts';
import { Button } from '../ui/button.tsx';
import './jitless.ts';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { builtInGames, type Replay, type Verdict, verifyReplay } from 'turnseal/core';
import { replaySchema } from 'turnseal/replay-format';
import { useLoad } from '../app/loading.ts';
import { client } from '../app/session.ts';
import { count } from '../app/words.ts';
import { Field } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel, Pending, useTitle } from '../ui/parts.tsx';
import { Viewer } from './viewer.tsx';

export function ReplayScreen({ id, inviteCode }: { id?: string; inviteCode?: string }): VNode {
  useTitle('Replay');
  return id ? <FromServer id={id} inviteCode={inviteCode} /> : <FromFile />;
}

function verify(replay: unknown): Verdict {
  return verifyReplay(replay, [...own.games, ...builtInGames]);
}

function hasRulesOf({ game, rulesVersion }: Replay): boolean {
  return [...own.games, ...builtInGames].some((known) => known.id === game && known.rulesVersion === rulesVersion);
}

function FromServer({ id, inviteCode }: { id: string; inviteCode: string | undefined }): VNode {
  const loaded = useLoad(id, () => client.replay(id, { inviteCode }));
  return (
    <>
      <a href={matchHref(id, inviteCode)}>Back to the match</a>
      {loaded.data ? <Viewer replay={loaded.data} proof={<Proof replay={loaded.data} />} /> : <Pending {...loaded} />}
    </>
  );
}

function FromFile(): VNode {
  const [opened, setOpened] = useState<{ replay?: Replay; fault?: string }>({});
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    // What is not JSON is no replay either, which the check says in its own words.
    const parsed = await file
      .text()
      .then(JSON.parse)
      .catch(() => null);
    const verdict = verify(parsed);
    const isBeyondChecking = replaySchema.safeParse(parsed).success && !hasRulesOf(parsed);
    setOpened(verdict.valid || isBeyondChecking ? { replay: parsed } : { fault: verdict.message });
  }
  if (opened.replay) {
    return (
      <>
        <p>
          <Button onPress={() => setOpened({})}>Open another file</Button>
        </p>
        <Viewer replay={opened.replay} proof={<Proof replay={opened.replay} />} />
      </>
    );
  }
  return (
    <div class="panel narrow">
      <h1>Check a replay</h1>
      <p class="muted">Your browser plays the match again from its seed and its moves. The file is sent nowhere.</p>
      <Field label="Replay file">
        <input type="file" accept=".json,application/json" onChange={(event) => open(event.currentTarget.files?.[0])} />
      </Field>
      {opened.fault && (
        <p class="error" role="alert">
          {opened.fault}
        </p>
      )}
    </div>
  );
}

function Proof({ replay }: { replay: Replay }): VNode {
  const verdict = useMemo(() => verify(replay), [replay]);
  const file = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' })),
    [replay],
  );
  const hasRules = hasRulesOf(replay);
  return (
    <Panel title="Fair play">
      {verdict.valid && (
        <p>
          <Icon name="check" /> <b>Verified in this browser.</b> The seed matches its commitment, and{' '}
          {count(verdict.turns, 'turn')} played out as recorded. Names are not checked: the proof is of which seat won,
          not of who sat in it.
        </p>
      )}
      {!verdict.valid && hasRules && <p class="error">This replay is not true. {verdict.message}</p>}
      {!hasRules && (
        <p>
          <b>Not verified.</b> This app does not have the rules of this game. To check the replay, download it and run{' '}
          <code>turnseal verify FILE --games GAMES</code>.
        </p>
      )}
      <small>Commitment: {replay.seedCommitment}</small>
      <a class="button" href={file} download={`${replay.game}-${replay.matchId}.json`}>
        Download the replay
      </a>
    </Panel>
  );
}
