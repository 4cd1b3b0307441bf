import { html } from 'hono/html';
import { oneLine } from '../wording/words.ts';

/** What a mail says. Every string is plain text, whoever wrote it: this file alone makes markup. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  links: Link[];
  lists?: List[];
  footnote: string;
  /** The id of the match that the mail is about. */
  thread?: string;
}

export interface List {
  title: string;
  lines: string[];
}

export interface Link {
  label: string;
  url: string;
}

export function asText({ paragraphs, links, lists = [], footnote }: MailContent, unsubscribeUrl: string): string {
  const blocks = [
    ...paragraphs.map((paragraph) => [paragraph]),
    ...links.map(({ label, url }) => [`${label}:`, url]),
    ...lists.map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)]),
    [footnote, `Unsubscribe: ${unsubscribeUrl}`],
  ];
  return `${blocks.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}

const BODY = 'max-width:36em;margin:0 auto;padding:16px;font:16px/1.5 system-ui,sans-serif';
const BUTTON = 'display:inline-block;padding:10px 20px;border-radius:6px;background:#1f4e9c;color:#fff;font-weight:600';

type Markup = ReturnType<typeof html>;

export async function asHtml(letter: MailContent, unsubscribeUrl: string): Promise<string> {
  const { subject, paragraphs, links, lists = [], footnote } = letter;
  return page(
    subject,
    html`${paragraphs.map((paragraph) => html`<p>${oneLine(paragraph)}</p>\n`)}
${links.map(({ label, url }) => html`<p><a href="${url}" style="${BUTTON};text-decoration:none">${oneLine(label)}</a></p>\n`)}
${lists.map(list)}
<p style="font-size:13px;margin-top:32px">${oneLine(footnote)} <a href="${unsubscribeUrl}">Unsubscribe</a></p>`,
  );
}

/** The page that the unsubscribe link opens. Only its button unsubscribes, since mail scanners open links. */
export function unsubscribeForm(): Promise<string> {
  return page(
    'Unsubscribe',
    html`<p>Stop invitations and all mail about matches to this address? You keep your account and your seats.</p>
<form method="post"><button name="List-Unsubscribe" value="One-Click" style="${BUTTON};border:0;font-size:inherit">Unsubscribe</button></form>`,
  );
}

export function unsubscribedPage(): Promise<string> {
  return page(
    'You are unsubscribed',
    html`<p>To get mail again, turn it on in <a href="/#/account">your account</a>.</p>`,
  );
}

export function brokenLinkPage(): Promise<string> {
  return page(
    'This link is cut off',
    html`<p>You are not unsubscribed yet. Copy the whole link from the mail, or remove the address in <a href="/#/account">your account</a>.</p>`,
  );
}

function list({ title, lines }: List): Markup {
  return html`<h2 style="font-size:17px;margin:24px 0 0">${oneLine(title)}</h2>
<ul style="margin:4px 0;padding-left:20px">${lines.map((line) => html`<li>${oneLine(line)}</li>\n`)}</ul>`;
}

async function page(title: string, content: Markup): Promise<string> {
  const markup = await html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${oneLine(title)}</title></head>
<body><main style="${BODY}">
<h1 style="font-size:21px">${oneLine(title)}</h1>
${content}
</main></body>
</html>
`;
  return markup.toString();
}
