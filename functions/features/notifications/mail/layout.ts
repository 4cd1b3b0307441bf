import { html } from 'hono/html';
import { textOn } from '../../../../core/contrast.ts';
import type { Config } from '../../../platform/settings.ts';
import type { Translator } from '../wording/translator.ts';
import { oneLine } from '../wording/words.ts';

// What mail and the unsubscribe pages share: the frame, the brand and the look of a button.

export type Markup = ReturnType<typeof html>;

export interface Look {
  brand: Config['brand'];
  translator: Translator;
}

const BODY = 'max-width:36em;margin:0 auto;padding:16px;font:16px/1.5 system-ui,sans-serif';
const OUR_COLOR = '#1f4e9c';
const RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa|Nkoo|Syrc|Adlm|Rohg|Mand|Samr)$/;

export function buttonStyle({ brand }: Look): string {
  const color = brand?.color ?? OUR_COLOR;
  return `display:inline-block;padding:10px 20px;border-radius:6px;background:${color};color:${textOn(color)};font-weight:600`;
}

/** Call it last, since the document's language is that of the messages which were used. */
export async function page(
  { brand, translator }: Look,
  title: string,
  content: Markup,
  firstLine?: Markup,
): Promise<string> {
  const language = translator.language();
  const direction = RIGHT_TO_LEFT.test(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
  // Webmail drops the `html` element, so `main` repeats its attributes.
  const markup = await html`<!doctype html>
<html lang="${language}" dir="${direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${oneLine(title)}</title></head>
<body><main lang="${language}" dir="${direction}" style="${BODY}">${firstLine}
${brand && html`<p style="font-size:19px;font-weight:700">${logoOf(brand)}</p>`}
<h1 style="font-size:21px">${oneLine(title)}</h1>
${content}
</main></body>
</html>
`;
  return markup.toString();
}

/** The address of an unsubscribe page is a secret, which the logo's host must not be told. */
function logoOf({ name, logo }: NonNullable<Config['brand']>): Markup | string {
  if (!logo) return oneLine(name);
  return html`<img src="${logo}" alt="${oneLine(name)}" height="48" referrerpolicy="no-referrer" style="max-width:100%;object-fit:contain">`;
}
