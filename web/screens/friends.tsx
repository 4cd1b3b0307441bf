import type { VNode } from 'preact';
import { FIELD_MESSAGES } from '../app/error-messages.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client, isPlayOnly } from '../app/session.ts';
import { gamesWithRivals } from '../lobby/challenge.tsx';
import { Form, Input, VERBATIM } from '../ui/form.tsx';
import '../invitations/invitations.css';

/** The home page's ways to meet someone whom the player knows. */
export function Friends(): VNode | undefined {
  if (gamesWithRivals().length === 0) return undefined;
  return (
    <section class="panel friends-panel" aria-label="Play with friends">
      <h2>Play with friends</h2>
      <div class="friends">
        {!isPlayOnly.value && (
          <a class="button" href="#/challenge">
            Challenge a friend
          </a>
        )}
        <Form action="Join" onSubmit={async (field) => navigate(await hrefOf(field('code')))}>
          <Input
            label="Join with a code"
            name="code"
            required
            placeholder="BCD 2345"
            {...VERBATIM}
            autocapitalize="characters"
          />
        </Form>
      </div>
    </section>
  );
}

/** The match that a join code leads to. People also paste whole links. */
async function hrefOf(typed: string): Promise<string> {
  const link = /#\/matches\/[\w-]+(\?[\w=&-]*)?/.exec(typed)?.[0];
  if (link) return link;
  if (typed.includes('://')) throw new Error('That link does not lead to a match.');
  // A slash or a dot would change the request's path, and an empty code would leave none.
  const code = typed.replace(/[^\p{L}\p{N}]/gu, '');
  if (code === '') throw new Error(FIELD_MESSAGES.code);
  const { matchId, inviteCode } = await client.get('/v1/join-codes/{code}', { params: { path: { code } } });
  return matchHref(matchId, inviteCode);
}
