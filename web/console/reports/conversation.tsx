import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/parts.tsx';
import { removeMessage } from '../actions/reports.tsx';
import { Name, PlayerAvatar, PlayerLink, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';
import './conversation.css';

type Case = Schemas['ReportCase'];

export function Conversation({ report: { conversation, reports } }: { report: Case }): VNode {
  const hasRooms = new Set(conversation.filter(({ author }) => author).map(({ room }) => room)).size > 1;
  const absence = reports[0]?.removedAt ? 'The staff removed this message.' : 'Its author deleted their account.';
  return (
    <Panel title="Conversation">
      <ol class="conversation">
        {conversation.map((line) => (
          <Line key={line.id} line={line} showsRoom={hasRooms} absence={absence} />
        ))}
      </ol>
      <small>These are the messages round it that a reporter could read. Other whispers and rooms stay private.</small>
    </Panel>
  );
}

interface LineProps {
  line: Case['conversation'][number];
  showsRoom: boolean;
  /** What to say if the message has gone. */
  absence: string;
}

function Line({ line, showsRoom, absence }: LineProps): VNode {
  const { id, isReported, author, to, room, text, sentAt } = line;
  return (
    <li aria-current={isReported || undefined}>
      {author && <PlayerAvatar of={author} />}
      <div class="lines">
        <small class="about">
          {author && <PlayerLink to={author} />}
          {to && (
            <span>
              whispered to <Name of={to} />
            </span>
          )}
          {showsRoom && author && !to && <span>in {room}</span>}
          {sentAt && <Time at={sentAt} />}
          {isReported && <span class="tag urgent">Reported</span>}
        </small>
        <p class="bubble">{text === null ? <i>{absence}</i> : <Written text={text} />}</p>
      </div>
      {text !== null && (
        <Button class={isReported ? 'small' : 'small quiet'} onPress={() => removeMessage(id, text)}>
          Remove
        </Button>
      )}
    </li>
  );
}
