import { html } from 'hono/html';
import { buttonStyle, type Look, type Markup, page } from './layout.ts';

/** Holds the link's place in a sentence. No message has a use for it. */
const GAP = '\0';

/** The page that the unsubscribe link opens. Only its button unsubscribes, since mail scanners open links. */
export function unsubscribeForm(look: Look): Promise<string> {
  const { say } = look.translator;
  return page(
    look,
    say('page.unsubscribeTitle'),
    html`<p>${say('page.unsubscribe')}</p>
<form method="post"><button name="List-Unsubscribe" value="One-Click" style="${buttonStyle(look)};border:0;font-size:inherit">${say('page.unsubscribeButton')}</button></form>`,
  );
}

export function unsubscribedPage(look: Look): Promise<string> {
  return page(look, look.translator.say('page.unsubscribedTitle'), withAccountLink(look, 'page.unsubscribed'));
}

export function brokenLinkPage(look: Look): Promise<string> {
  return page(look, look.translator.say('page.brokenLinkTitle'), withAccountLink(look, 'page.brokenLink'));
}

function withAccountLink({ translator: { say } }: Look, id: 'page.unsubscribed' | 'page.brokenLink'): Markup {
  const [opening, ...rest] = say(id, { accountLink: GAP }).split(GAP);
  return html`<p>${opening}${rest.map((text) => html`<a href="/#/account">${say('page.accountLink')}</a>${text}`)}</p>`;
}
