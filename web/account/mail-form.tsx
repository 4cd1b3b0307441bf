import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nextForMail } from '../app/router.ts';
import { client } from '../app/session.ts';
import { Form, Input } from '../ui/form.tsx';

interface Props {
  /** Where the mailed link leads. */
  next: string;
  /** True if it replaces a link that no longer works, which may have been a confirmation. */
  isRenewal?: boolean;
}

/** Asks for a link by mail. The server does not say whether it sends one. */
export function MailForm({ next, isRenewal }: Props): VNode {
  const [mailedTo, setMailedTo] = useState<string>();
  async function ask(address: string): Promise<void> {
    setMailedTo(undefined);
    const body = { address, next: nextForMail(next), resendConfirmation: isRenewal };
    setMailedTo((await client.post('/v1/email-codes', { body })).address);
  }
  const [hint, condition] = isRenewal
    ? ['Use the address that the mail came to.', 'belongs to an account']
    : ['Use an address that you have confirmed.', 'is confirmed for an account'];
  return (
    <>
      <Form action={isRenewal ? 'Get a new link' : 'Send a link'} onSubmit={(field) => ask(field('address'))}>
        <Input label="Email address" name="address" type="email" required autocomplete="email" />
      </Form>
      <p class={mailedTo ? 'notice' : 'muted'} role="status">
        {mailedTo
          ? `If ${mailedTo} ${condition}, a link is on its way. If none comes, look in your spam folder, or add the address on a device that is signed in.`
          : hint}
      </p>
    </>
  );
}
