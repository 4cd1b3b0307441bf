import type { VNode } from 'preact';
import { mute } from '../app/mute.ts';
import { client, isPlayOnly, readAccount, session } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Input } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';

/** A muted player cannot change their name, and must still be able to play. */
function mayBeAsked(): boolean {
  return Boolean(session.value?.needsName) && !isPlayOnly.value && !mute.value;
}

/** Reaches a player on any screen, such as one whose name the staff reset during a match. */
export function NameNotice(): VNode | undefined {
  if (!mayBeAsked()) return undefined;
  return (
    <Notice text="Your account needs a name.">
      <Button onPress={askForMissingName}>Choose one</Button>
    </Notice>
  );
}

/** Asks a player who has chosen no name for one. Resolves to false if they dismiss the question. */
export async function askForMissingName(): Promise<boolean> {
  const { value } = session;
  if (!value || !mayBeAsked()) return true;
  async function save(name: string): Promise<void> {
    await client.patch('/v1/me', { body: { name } });
    await readAccount();
  }
  return openDialog('Choose a name', (done) => (
    <>
      <p>
        Everyone can see your name, so it need not be your real one. For now it is <bdi>{value.player.name}</bdi>.
      </p>
      <Form action="Continue" onSubmit={(field) => save(field('name')).then(done)}>
        <Input label="Your name" name="name" required autocomplete="nickname" />
      </Form>
    </>
  ));
}
