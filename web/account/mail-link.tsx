import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { hasCode } from '../app/errors.ts';
import { runAction } from '../app/failures.ts';
import { useLoad } from '../app/loaders.ts';
import { type Route, redirect, route } from '../app/router.ts';
import { client, session } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { confirm } from '../ui/dialog.tsx';
import { Pending } from '../ui/parts.tsx';
import { DeadLink } from './dead-link.tsx';
import { InvitationSignUp, readIfOpen } from './invitation.tsx';
import { hrefWithoutCode } from './own-match-link.ts';
import { setRegionalDefaultsOnMove } from './regional.ts';
import { confirmSwitch, currentAccount, signIn } from './sign-in.tsx';

type Preview = Schemas['EmailCodePreview'];

/** Redeems an emailed link's code, then redirects to its target. The code stays in the URL so a reload can retry. */
export function MailLink({ path, query }: Route): VNode {
  const emailCode = query.get('emailCode') ?? '';
  const target = path === '/sign-in' ? '#/' : hrefWithoutCode({ path, query });
  const [, , matchId = ''] = path.split('/');
  const leaveFor = (href: string): undefined =>
    void (route.value.query.get('emailCode') === emailCode && redirect(href));
  const step = useLoad(emailCode, async () => {
    try {
      const preview = await client.post('/v1/email-codes/preview', { body: { emailCode } });
      if (preview.player) await signInAs(preview.player, preview, emailCode);
      else if (!(await currentAccount())) return preview;
      else if (await readIfOpen(matchId)) await offerAddress(preview, emailCode);
      return leaveFor(preview.next ? `#${preview.next}` : target);
    } catch (error) {
      // A code that is cut down to nothing is an invalid request.
      if (!hasCode(error, 'invalid-email-code', 'account-deleted', 'invalid-request')) throw error;
      // The code is invalid, but a signed-in player, or a link with an invite code, can still open the match.
      return target !== '#/' && (session.value || query.has('inviteCode')) ? leaveFor(target) : 'dead';
    }
  });

  if (step.data === 'dead') return <DeadLink target={target} />;
  if (step.data)
    return <InvitationSignUp preview={step.data} emailCode={emailCode} matchId={matchId} target={target} />;
  return step.error ? <Pending {...step} /> : <p class="pending muted">Opening your link…</p>;
}

async function signInAs(player: Schemas['Player'], { purpose }: Preview, emailCode: string): Promise<void> {
  const current = await currentAccount();
  if (current?.id === player.id && purpose === 'match') return;
  if (current && current.id !== player.id && !(await confirmSwitch(current.name, player.name))) return;
  await signIn({ emailCode }, true);
  if (purpose === 'confirmation') toast(`Your address is confirmed, and you are signed in as ${player.name}.`);
  setRegionalDefaultsOnMove();
}

/** An invitation went to an address with no account, and was opened on a device that is signed in. */
async function offerAddress({ address }: Preview, emailCode: string): Promise<void> {
  const { value } = session;
  if (!value || value.playOnly) return;
  const offer = `You are invited as ${value.player.name}. With ${address} on your account, you get your turns by mail, and can sign in with it.`;
  if (await confirm('Add this address?', offer, 'Add the address'))
    await runAction(() => client.post('/v1/me/addresses', { body: { emailCode } }));
}
