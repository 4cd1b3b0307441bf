import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { useTitle } from '../ui/parts.tsx';
import { connect, type Obstacle } from './common/session.ts';

const OBSTACLES: Record<Exclude<Obstacle, 'opening'>, { title: string; text: string }> = {
  'no-link': {
    title: 'Open the link that the console printed',
    text: 'Only the browser that opens that link is let in. For a new link, stop the console and start it again:',
  },
  'used-link': {
    title: 'This link no longer works',
    text: 'It has been used, or is from an earlier run. A link works once. For a new one, stop the console and start it again:',
  },
  restarted: {
    title: 'The console was restarted',
    text: "This browser's key is from an earlier run. Open the new link, which is in the terminal where you ran:",
  },
  stopped: {
    title: 'The console has stopped',
    text: 'Nothing answers at this address. Your players are not affected. Start it again, and open the link that it prints:',
  },
};

export function DeadEnd(props: { title: string; children: string; more?: ComponentChildren }): VNode {
  useTitle(props.title);
  return (
    <div class="panel narrow">
      <h1>{props.title}</h1>
      <p>{props.children}</p>
      {props.more}
    </div>
  );
}

export function ObstaclePage({ obstacle }: { obstacle: Obstacle }): VNode {
  if (obstacle === 'opening') return <p class="pending muted">Opening…</p>;
  const { title, text } = OBSTACLES[obstacle];
  const more = (
    <>
      <pre class="listing">turnseal console</pre>
      {obstacle === 'stopped' && <Button onPress={connect}>Try again</Button>}
    </>
  );
  return (
    <DeadEnd title={title} more={more}>
      {text}
    </DeadEnd>
  );
}
