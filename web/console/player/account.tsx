import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { Panel } from '../../ui/parts.tsx';
import { Facts, Rows, ShortRows } from '../common/layout.tsx';
import { Id, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';
import { CHANNELS, signInText } from '../common/words.ts';

type Player = Schemas['PlayerFile'];

const CHANNEL_STATUSES: Record<Player['channels'][number]['status'], string> = {
  pending: 'Not confirmed',
  active: 'Active',
  unsubscribed: 'Unsubscribed',
  gone: 'Gone',
};

export function Account({ player }: { player: Player }): VNode {
  const { createdAt, vacationUntil, providers, reliability } = player;
  const { percent, missed, turns, abandoned } = reliability;
  const facts = {
    Created: createdAt && <Time at={createdAt} />,
    'Signs in with': providers.map((issuer) => (issuer === 'service' ? 'your backend' : issuer)).join(', '),
    'On vacation until': vacationUntil && <Time at={vacationUntil} />,
    Reliability:
      percent === null ? 'Not known yet' : `${percent}%, with ${missed} of ${pluralize(turns, 'turn')} missed`,
    Abandoned: abandoned > 0 && pluralize(abandoned, 'match', 'matches'),
  };
  return (
    <Panel title="Account">
      <Facts facts={facts} />
      <small>
        If they ask for their data, they can download it themselves once they are signed in, even while banned. An app
        gets it from <code>GET /v1/me/export</code>.
      </small>
    </Panel>
  );
}

export function Channels({ channels }: Pick<Player, 'channels'>): VNode {
  return (
    <Panel title="Channels">
      <Rows empty="They have no address, push or webhook, so they get no notices.">
        {channels.map(({ type, status, destination, lastFailure }, index) => (
          <li key={index}>
            <div class="lines">
              {destination && <Written text={destination} />}
              <span class={destination ? 'muted aside' : undefined}>By {CHANNELS[type]}</span>
              {lastFailure && (
                <small class="error">
                  Last failed <Time at={lastFailure.at} />: <Written text={lastFailure.reason} />
                </small>
              )}
            </div>
            <span class={status === 'active' ? 'tag gold' : 'tag'}>{CHANNEL_STATUSES[status]}</span>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}

export function Devices({ devices }: { devices: Player['sessions'] }): VNode {
  return (
    <Panel title="Devices">
      {devices.length === 0 && <p class="muted">No device is signed in.</p>}
      <ShortRows most={5}>
        {devices.map((device) => (
          <li key={device.id}>
            <div class="lines">
              <span>Signed in {signInText(device)}</span>
              <small class="about">
                <Time at={device.createdAt} /> <Id of={device.id} />
              </small>
            </div>
          </li>
        ))}
      </ShortRows>
    </Panel>
  );
}
