import { html } from 'hono/html';
import type { Config } from '../platform/settings.ts';

export type Brand = NonNullable<Config['brand']>;

/** The files that show the product's name or icon, and how each is rewritten for a brand. */
export const REBRANDERS: Record<string, (brand: Brand, text: string) => string> = {
  '/index.html': brandedPage,
  '/oidc/index.html': brandedPage,
  '/manifest.webmanifest': brandedManifest,
  '/icon.svg': monogram,
};

export function iconOf({ logo }: Brand): string {
  return logo ?? '/icon.svg';
}

/** The web app reads the `brand` tag, so that it shows the right name before its first request is answered. */
function brandedPage(brand: Brand, page: string): string {
  const { name, color = null, logo = null } = brand;
  const tag = html`<meta name="brand" content="${JSON.stringify({ name, color, logo })}" />`;
  // Each replacement is a function, because a string would give a meaning to any `$` in the brand.
  return page
    .replaceAll('Turnseal', () => `${html`${name}`}`)
    .replace(/(?<=<meta name="theme-color" content=")[^"]*/g, (own) => color ?? own)
    .replace(/(?<=<link rel="(?:apple-touch-)?icon" href=")[^"]*/g, () => `${html`${iconOf(brand)}`}`)
    .replace('<title>', () => `${tag}<title>`);
}

function brandedManifest(brand: Brand, json: string): string {
  const { name, color } = brand;
  return JSON.stringify({
    ...JSON.parse(json),
    name,
    short_name: name,
    ...(color && { theme_color: color, background_color: color }),
    icons: [{ src: iconOf(brand), sizes: 'any' }],
  });
}

/** The icon of a brand that has no logo. The letter is on white, so that it can be read whatever the colour. */
function monogram({ name, color = '#d23c46' }: Brand): string {
  const [first] = new Intl.Segmenter().segment(name);
  return `${html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="13.5" fill="#fff" stroke="${color}" stroke-width="5" />
  <text x="16" y="22" font-family="sans-serif" font-size="17" font-weight="bold" text-anchor="middle">${first?.segment}</text>
</svg>`}`;
}
