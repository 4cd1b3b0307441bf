import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { profileHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Form, Input, VERBATIM } from '../ui/form.tsx';
import { Panel } from '../ui/parts.tsx';
import { ShareLink } from '../ui/share-link.tsx';

export function Handle({ id, handle, reload }: Schemas['Account'] & { reload(): void }): VNode {
  async function save(next: string | null): Promise<void> {
    const saved = await client.patch('/v1/me', { body: { handle: next } });
    reload();
    toast(saved.handle ? `Friends can find you as @${saved.handle}.` : 'You have no handle now.');
  }
  async function remove(): Promise<void> {
    if (await confirm('Remove your handle?', 'Anyone can then take it.', 'Remove it')) await save(null);
  }
  return (
    <Panel title="How friends find you">
      <p class="muted">
        Friends challenge you by your handle: 3 to 20 letters and digits, with underscores if you like.
      </p>
      <Form key={handle} action={handle ? 'Change' : 'Set'} onSubmit={(field) => save(field('handle'))}>
        <Input label="Your handle" name="handle" required defaultValue={handle ?? ''} {...VERBATIM} />
      </Form>
      {handle && (
        <div class="row">
          <Button onPress={remove}>Remove my handle</Button>
        </div>
      )}
      <ShareLink label="Link to your profile" link={new URL(profileHref(id), location.href).href} />
    </Panel>
  );
}
