import { withId } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Written } from '../common/text.tsx';
import { announce, askToChange } from './ask-why.tsx';

export function removeMessage(id: string, text: string): void {
  askToChange({
    title: 'Remove this message?',
    consequence: (
      <>
        <blockquote class="bubble">
          <Written text={text} />
        </blockquote>
        <p>It is erased for the players, and for the staff too.</p>
      </>
    ),
    isFinal: true,
    action: 'Remove the message',
    perform: (why) => client.post('/v1/service/messages/{id}/remove', { ...withId(id), body: { why } }),
    onDone: announce('The message is removed.'),
  });
}

export function closeReport(id: string): void {
  askToChange({
    title: 'Close this report?',
    consequence: (
      <p>Every report of this message moves to the closed list. The message and its author stay as they are.</p>
    ),
    isFinal: true,
    action: 'Close the report',
    perform: (why) => client.post('/v1/service/reports/{id}/close', { ...withId(id), body: { why } }),
    onDone: announce('The report is closed.'),
  });
}
