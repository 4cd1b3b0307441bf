import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { Button } from '../../ui/button.tsx';
import { Panel, useTitle } from '../../ui/parts.tsx';
import { impose, lift, resetName, type SanctionKind } from '../actions/players.tsx';
import { AuditEntries } from '../audit/entries.tsx';
import { PageHeader, Rows, Warning, WhenLoaded } from '../common/layout.tsx';
import { useRecord, withId } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Id, PlayerAvatar, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';
import { reportRows } from '../reports/rows.tsx';
import { Account, Channels, Devices } from './account.tsx';
import { Matches } from './matches.tsx';

type Player = Schemas['PlayerFile'];

export function PlayerScreen({ id }: { id: string }): VNode {
  const player = useRecord(id, () => client.get('/v1/service/players/{id}', withId(id)));
  useTitle('Player');
  return <WhenLoaded from={player}>{(data) => <PlayerFile player={data} />}</WhenLoaded>;
}

function PlayerFile({ player }: { player: Player }): VNode {
  const { id, name, handle } = player;
  const exists = name !== null;
  const about = (
    <>
      {handle && <span>@{handle}</span>} <Id of={id} />
    </>
  );
  return (
    <>
      <PageHeader
        title={exists ? <Written text={name} /> : 'Deleted account'}
        picture={<PlayerAvatar of={player} />}
        about={about}
      >
        {exists && <Button onPress={() => impose('mute', player)}>Mute</Button>}
        <Button onPress={() => impose('ban', player)}>Ban</Button>
        {exists && <Button onPress={() => resetName(player)}>Reset the name</Button>}
      </PageHeader>
      <Sanction kind="ban" player={player} />
      <Sanction kind="mute" player={player} />
      <div class="split">
        <div class="stack">
          {exists && <Matches matches={player.matches} />}
          <Panel title="Reports about them">
            <Rows empty="None of their messages is reported.">{reportRows(player.reports)}</Rows>
          </Panel>
          <Panel title="Audit log">
            <AuditEntries playerId={id} limit={10} />
          </Panel>
        </div>
        {exists ? (
          <div class="stack">
            <Account player={player} />
            <Channels channels={player.channels} />
            <Devices devices={player.sessions} />
          </div>
        ) : (
          <Panel title="Account">
            <p class="muted">The player deleted this account. Its name, addresses and devices are erased.</p>
          </Panel>
        )}
      </div>
    </>
  );
}

function Sanction({ kind, player }: { kind: SanctionKind; player: Player }): VNode | undefined {
  const sanction = player[kind];
  if (!sanction) return undefined;
  const { since, until, reason } = sanction;
  return (
    <Warning isGrave={kind === 'ban'}>
      <div class="row">
        <div class="lines wide">
          <b>
            {kind === 'ban' ? 'Banned' : 'Muted'} until {until ? <Time at={until} /> : 'it is lifted'}
          </b>
          {reason !== null && <Written text={reason} />}
          <small>
            Since <Time at={since} />
          </small>
        </div>
        <Button onPress={() => lift(kind, player)}>Lift the {kind}</Button>
      </div>
    </Warning>
  );
}
