import { html } from 'hono/html';
import type { Translator } from '../wording/translator.ts';
import { oneLine } from '../wording/words.ts';
import { buttonStyle, type Look, type Markup, page } from './layout.ts';

/** What a mail says. Every string is plain text, whoever wrote it. */
export interface MailContent {
  /** The one that gave the words below. */
  translator: Translator;
  subject: string;
  paragraphs: string[];
  blocks?: Block[];
  links: Link[];
  /** The turn's report, in a fixed-width font. */
  report?: string;
  reply?: ReplyOffer;
  lists?: List[];
  /** In a mail about several matches, one for each. */
  sections?: Section[];
  footnote: string;
  /** The id of the match that the mail is about. */
  thread?: string;
  /** It answers a mail of the reader's. */
  isAnswer?: boolean;
}

export interface Section extends Pick<MailContent, 'paragraphs' | 'links' | 'report' | 'lists'> {
  title: string;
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

interface List {
  title: string;
  lines: string[];
}

export interface Link {
  label: string;
  url: string;
}

/** What a mail and each of its sections are made of. */
type Body = Pick<MailContent, 'paragraphs' | 'blocks' | 'links' | 'report' | 'reply' | 'lists'>;

const UNDERLINE = '='.repeat(40);

export function asText(letter: MailContent, unsubscribeUrl: string): string {
  const { reply: { form } = {}, sections = [], footnote } = letter;
  const { say } = letter.translator;
  const labelOf = (label: string): string => say('text.label', { label });
  const partsOf = ({ paragraphs, blocks = [], links, report, reply, lists = [] }: Body): string[][] => [
    ...paragraphs.map((paragraph) => [paragraph]),
    ...blocks.map(({ title, text }) => (text ? [labelOf(title), ...linesOf(text)] : [title])),
    ...links.map(({ label, url }) => [labelOf(label), url]),
    ...(report ? [linesOf(report)] : []),
    ...(reply?.form ? [[labelOf(reply.form.title), ...reply.form.paragraphs], linesOf(reply.form.help)] : []),
    ...lists.map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)]),
  ];
  const parts = [
    ...partsOf(letter),
    ...sections.flatMap((section) => [[section.title, UNDERLINE], ...partsOf(section)]),
    [footnote, `${labelOf(say('link.unsubscribe'))} ${unsubscribeUrl}`],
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

const FIXED_WIDTH = 'margin:8px 0;overflow-x:auto;font:12px/1.4 ui-monospace,Menlo,Consolas,monospace';
const MARK = 'font-size:13px;color:#666';

export async function asHtml(letter: MailContent, unsubscribeUrl: string, brand: Look['brand']): Promise<string> {
  const { subject, reply, sections = [], footnote } = letter;
  const look = { brand, translator: letter.translator };
  const button = buttonStyle(look);
  const markupOf = ({ paragraphs, blocks = [], links, report, reply, lists = [] }: Body, titled = heading): Markup =>
    html`${paragraphs.map(paragraph)}
${blocks.map(({ title, text }) => html`${titled(title)}${text && fixedWidth(text)}`)}
${links.map(({ label, url }) => html`<p><a href="${url}" style="${button};text-decoration:none">${oneLine(label)}</a></p>\n`)}
${report && fixedWidth(report)}
${reply && replyForm(reply, subject, button)}
${lists.map(({ title, lines }) => html`${titled(title)}${list(lines)}`)}`;
  return page(
    look,
    subject,
    html`${markupOf(letter)}${sections.map((section) => html`${sectionHeading(section.title)}${markupOf(section, subheading)}`)}
<p style="font-size:13px;margin-top:32px">${oneLine(footnote)} <a href="${unsubscribeUrl}">${oneLine(look.translator.say('link.unsubscribe'))}</a></p>
${reply?.form && html`<p style="${MARK}">${QUOTE_MARK}</p>`}`,
    reply?.form && html`<p style="${MARK}">${marking(reply.form.prompt)}</p>`,
  );
}

function replyForm({ address, form }: ReplyOffer, subject: string, button: string): Markup | undefined {
  // The blank line keeps a signature that the mail program adds out of the order.
  const mailto = (order: string): string =>
    `mailto:${address}?subject=${encodeURIComponent(`Re: ${oneLine(subject)}`)}&body=${encodeURIComponent(`${linesOf(order).join('\r\n')}\r\n\r\n`)}`;
  return (
    form &&
    html`${heading(form.title)}${form.paragraphs.map(paragraph)}${fixedWidth(form.help)}
<p>${form.buttons.map(({ label, order }) => html`<a href="${mailto(order)}" style="${button};margin:0 4px 8px 0;text-decoration:none">${oneLine(label)}</a>\n`)}</p>`
  );
}

function paragraph(text: string): Markup {
  return html`<p>${oneLine(text)}</p>\n`;
}

function heading(title: string): Markup {
  return html`<h2 style="font-size:17px;margin:24px 0 0">${oneLine(title)}</h2>\n`;
}

function sectionHeading(title: string): Markup {
  return html`<h2 style="font-size:18px;margin:24px 0 0;padding-top:16px;border-top:1px solid #ccc">${oneLine(title)}</h2>\n`;
}

function subheading(title: string): Markup {
  return html`<h3 style="font-size:16px;margin:16px 0 0">${oneLine(title)}</h3>\n`;
}

/** A game's own text may not run the way that the mail does, and its grids must not be mirrored. */
function fixedWidth(text: string): Markup {
  return html`<pre style="${FIXED_WIDTH}" dir="auto">${linesOf(text).join('\n')}</pre>\n`;
}

function list(lines: string[]): Markup {
  return html`<ul style="margin:4px 0;padding:0 20px">${lines.map((line) => html`<li>${oneLine(line)}</li>\n`)}</ul>`;
}
