import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Checkbox, Form } from '../ui/form.tsx';

type Channel = Schemas['Channel'];
type NoticeType = NonNullable<Channel['notices']>[number];

/** The label of the checkbox that covers each type. */
const GROUPS: Record<NoticeType, string> = {
  'turn.opened': 'Your move',
  'turn.reminder': 'Reminders',
  'match.finished': 'Results',
  'match.cancelled': 'Results',
  'player.out': 'Results',
  'chat.posted': 'Chat',
  'vote.called': 'Votes, pauses and extra time',
  'match.paused': 'Votes, pauses and extra time',
  'match.resumed': 'Votes, pauses and extra time',
  'turn.extended': 'Votes, pauses and extra time',
  'seat.vacant': 'Substitutes and rulings',
  'seat.taken': 'Substitutes and rulings',
  'ruling.made': 'Substitutes and rulings',
  'rematch.offered': 'Challenges and rematches',
  'match.invited': 'Challenges and rematches',
  'invitation.declined': 'Challenges and rematches',
};

const TYPES = Object.keys(GROUPS) as NoticeType[];
const LABELS = [...new Set(Object.values(GROUPS))];

interface Props {
  channel: Channel;
  /** The channel's name. */
  label: string;
  onChange(): void;
}

/** Lets the player choose a channel's notices by group. A group that they leave alone keeps any finer choice. */
export function NoticeChoice({ channel, label, onChange }: Props): VNode {
  const [edit, setEdit] = useState<{ of?: string; ticks: Record<string, boolean> }>({ ticks: {} });
  const stored = channel.notices ?? TYPES;
  // The ticks show until the list of channels has been loaded again with them.
  const ticks = edit.of === stored.join() ? edit.ticks : {};
  const chosen = TYPES.filter((type) => ticks[GROUPS[type]] ?? stored.includes(type));

  async function save(): Promise<void> {
    const notices = chosen.length === TYPES.length ? null : chosen;
    await client.patch('/v1/me/channels/{id}', { params: { path: { id: channel.id } }, body: { notices } });
    onChange();
    toast('Saved.');
  }
  return (
    <details class="notice-choice" aria-label={`Notices for ${label}`}>
      <summary>{channel.notices ? `Gets ${stored.length > 0 ? 'some' : 'no'} notices` : 'Gets all notices'}</summary>
      <Form class="stack" action="Save notices" onSubmit={save}>
        <div>
          {LABELS.map((group) => {
            const isChosen = TYPES.filter((type) => GROUPS[type] === group).map((type) => chosen.includes(type));
            const isPartial = isChosen.includes(true) && isChosen.includes(false);
            return (
              <Checkbox
                key={group}
                label={group}
                hint={isPartial ? 'Only some of these' : undefined}
                checked={!isChosen.includes(false)}
                indeterminate={isPartial}
                onChange={(event) =>
                  setEdit({ of: stored.join(), ticks: { ...ticks, [group]: event.currentTarget.checked } })
                }
              />
            );
          })}
        </div>
      </Form>
    </details>
  );
}
