import { linkInviteCode, matchHref } from '../app/router.ts';
import { custom } from '../boards/custom/module.ts';
import { Button } from '../ui/button.tsx';
import './zod-config.ts';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { builtInGames, type Replay, type Verdict, verifyReplay } from 'turnseal/core';
import { replaySchema } from 'turnseal/replay-format';
import { hasCode } from '../app/errors.ts';
import { pluralize } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { loadGamesFor } from '../boards/index.ts';
import { versionAfter, versionsIn } from '../boards/kit/versions.ts';
import { MatchUnavailable } from '../match/error-pages.tsx';
import { loadStories } from '../match/story.ts';
import { Input } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel, Pending, useTitle } from '../ui/parts.tsx';
import { Viewer } from './viewer.tsx';

export function ReplayScreen({ id }: { id?: string }): VNode {
  useTitle('Replay');
  return id ? <FromServer id={id} /> : <FromFile />;
}

function verify(replay: unknown): Verdict {
  return verifyReplay(replay, [...custom.games, ...builtInGames]);
}

/** An upgrade goes through each version between its ends. */
function hasRulesOf(replay: Replay): boolean {
  const first = replay.rulesVersion;
  const last = versionAfter(replay, replay.turns.at(-1) ?? {}).rulesVersion;
  const known = [...custom.games, ...builtInGames].filter(({ id }) => id === replay.game);
  const needed = known
    .map(({ rulesVersion }) => rulesVersion)
    .filter((it) => it >= first && it <= Math.max(first, last));
  return new Set(needed).size > Math.max(0, last - first);
}

function FromServer({ id }: { id: string }): VNode {
  const inviteCode = linkInviteCode.value;
  const [refusal, setRefusal] = useState<unknown>();
  const loaded = useLoad(`${id} ${myPlayerId.value}`, async () => {
    setRefusal(undefined);
    const replay = await client.replay(id, { inviteCode }).catch((error: unknown) => {
      if (hasCode(error, 'invite-required', 'kicked', 'match-not-found')) setRefusal(error);
      throw error;
    });
    await loadGamesFor(versionAfter(replay, replay.turns.at(-1) ?? {}));
    const range = { from: 0, to: replay.turns.length - 1, inviteCode, replay: true };
    return { replay, stories: await loadStories(id, versionsIn(replay, replay.turns), range) };
  });
  const back = (
    <a class="button quiet back" href={matchHref(id, inviteCode)} aria-label="Back to the match">
      <Icon name="left" />
    </a>
  );
  if (loaded.data)
    return <Viewer {...loaded.data} back={back} verification={<Verification replay={loaded.data.replay} />} />;
  if (refusal && loaded.error) return <MatchUnavailable text={loaded.error} error={refusal} />;
  return (
    <>
      <a href={matchHref(id, inviteCode)}>Back to the match</a>
      <Pending {...loaded} />
    </>
  );
}

function FromFile(): VNode {
  const [opened, setOpened] = useState<{ replay?: Replay; error?: string }>({});
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    // A file that is not JSON becomes null, which `verify` then reports as not being a replay.
    const parsed = await file
      .text()
      .then(JSON.parse)
      .catch(() => null);
    const verdict = verify(parsed);
    const lacksRules = replaySchema.safeParse(parsed).success && !hasRulesOf(parsed);
    setOpened(verdict.valid || lacksRules ? { replay: parsed } : { error: verdict.message });
  }
  if (opened.replay) {
    const back = (
      <Button class="quiet back" label="Open another file" onPress={() => setOpened({})}>
        <Icon name="left" />
      </Button>
    );
    return <Viewer replay={opened.replay} back={back} verification={<Verification replay={opened.replay} />} />;
  }
  return (
    <div class="panel narrow">
      <h1>Check a replay</h1>
      <p class="muted">Your browser plays the match again from its seed and its moves. The file is sent nowhere.</p>
      <Input
        label="Replay file"
        type="file"
        accept=".json,application/json"
        onChange={(event) => open(event.currentTarget.files?.[0])}
      />
      {opened.error && (
        <p class="error" role="alert">
          {opened.error}
        </p>
      )}
    </div>
  );
}

function Verification({ replay }: { replay: Replay }): VNode {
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
          {pluralize(verdict.turns, 'turn')} played out as recorded. Names are not checked: the proof is of which seat
          won, not of who sat in it.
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
