import { html } from 'hono/html';
import { oneLine } from '../wording/words.ts';

/** What a mail says. Every string is plain text, whoever wrote it: this file alone makes markup. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  blocks?: Block[];
  links: Link[];
  /** The turn's report, in a fixed-width font. */
  report?: string;
  reply?: ReplyOffer;
  lists?: List[];
  footnote: string;
  /** The id of the match that the mail is about. */
  thread?: string;
  /** It answers a mail of the reader's. */
  isAnswer?: boolean;
}

/** Text that keeps its lines, in a fixed-width font. */
export interface Block {
  title: string;
  text: string;
}

export interface ReplyOffer {
  address: string;
  /** Absent if the mail asks for no move. */
  form?: {
    /** The mail's first line. */
    prompt: string;
    title: string;
    paragraphs: string[];
    help: string;
    buttons: { label: string; order: string }[];
  };
}

/** A mail that asks for a move begins and ends with this, so that its quote can be found in a reply, in any language. */
export const QUOTE_MARK = '#~#';

export interface List {
  title: string;
  lines: string[];
}

export interface Link {
  label: string;
  url: string;
}

export function asText(letter: MailContent, unsubscribeUrl: string): string {
  const { paragraphs, blocks = [], links, report, reply: { form } = {}, lists = [], footnote } = letter;
  const parts = [
    ...paragraphs.map((paragraph) => [paragraph]),
    ...blocks.map(({ title, text }) => (text ? [`${title}:`, ...linesOf(text)] : [`${title}.`])),
    ...links.map(({ label, url }) => [`${label}:`, url]),
    ...(report ? [linesOf(report)] : []),
    ...(form ? [[`${form.title}:`, ...form.paragraphs], linesOf(form.help)] : []),
    ...lists.map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)]),
    [footnote, `Unsubscribe: ${unsubscribeUrl}`],
  ];
  const marked = form ? [[marking(form.prompt)], ...parts, [QUOTE_MARK]] : parts;
  return `${marked.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}

function marking(prompt: string): string {
  return `${QUOTE_MARK} ${oneLine(prompt)}`;
}

function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(oneLine);
}

const BODY = 'max-width:36em;margin:0 auto;padding:16px;font:16px/1.5 system-ui,sans-serif';
const BUTTON = 'display:inline-block;padding:10px 20px;border-radius:6px;background:#1f4e9c;color:#fff;font-weight:600';
const FIXED_WIDTH = 'margin:8px 0;overflow-x:auto;font:13px/1.4 ui-monospace,Menlo,Consolas,monospace';
const MARK = 'font-size:13px;color:#666';

type Markup = ReturnType<typeof html>;

export async function asHtml(letter: MailContent, unsubscribeUrl: string): Promise<string> {
  const { subject, paragraphs, blocks = [], links, report, reply, lists = [], footnote } = letter;
  return page(
    subject,
    html`${paragraphs.map(paragraph)}
${blocks.map(({ title, text }) => html`${heading(title)}${text && fixedWidth(text)}`)}
${links.map(({ label, url }) => html`<p><a href="${url}" style="${BUTTON};text-decoration:none">${oneLine(label)}</a></p>\n`)}
${report && fixedWidth(report)}
${reply && replyForm(reply, subject)}
${lists.map(list)}
<p style="font-size:13px;margin-top:32px">${oneLine(footnote)} <a href="${unsubscribeUrl}">Unsubscribe</a></p>
${reply?.form && html`<p style="${MARK}">${QUOTE_MARK}</p>`}`,
    reply?.form && html`<p style="${MARK}">${marking(reply.form.prompt)}</p>`,
  );
}

function replyForm({ address, form }: ReplyOffer, subject: string): Markup | undefined {
  // The blank line keeps a signature that the mail program adds out of the order.
  const mailto = (order: string): string =>
    `mailto:${address}?subject=${encodeURIComponent(`Re: ${oneLine(subject)}`)}&body=${encodeURIComponent(`${linesOf(order).join('\r\n')}\r\n\r\n`)}`;
  return (
    form &&
    html`${heading(form.title)}${form.paragraphs.map(paragraph)}${fixedWidth(form.help)}
<p>${form.buttons.map(({ label, order }) => html`<a href="${mailto(order)}" style="${BUTTON};margin:0 4px 8px 0;text-decoration:none">${oneLine(label)}</a>\n`)}</p>`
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

function paragraph(text: string): Markup {
  return html`<p>${oneLine(text)}</p>\n`;
}

function heading(title: string): Markup {
  return html`<h2 style="font-size:17px;margin:24px 0 0">${oneLine(title)}</h2>\n`;
}

function fixedWidth(text: string): Markup {
  return html`<pre style="${FIXED_WIDTH}">${linesOf(text).join('\n')}</pre>\n`;
}

function list({ title, lines }: List): Markup {
  return html`${heading(title)}<ul style="margin:4px 0;padding-left:20px">${lines.map((line) => html`<li>${oneLine(line)}</li>\n`)}</ul>`;
}

async function page(title: string, content: Markup, firstLine?: Markup): Promise<string> {
  const markup = await html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${oneLine(title)}</title></head>
<body><main style="${BODY}">${firstLine}
<h1 style="font-size:21px">${oneLine(title)}</h1>
${content}
</main></body>
</html>
`;
  return markup.toString();
}
