import { luminanceOf, textOn } from 'turnseal/contrast';
import './brand-colors.css';

// Contrast depends on relative luminance alone (WCAG 2), so a colour is mixed with black or white until that is right.

/** Text of this luminance or less has a contrast above 4.5 on every background of the light theme. */
const MAX_ON_LIGHT = 0.12;

/** Text of this luminance or more has a contrast above 4.5 on every background of the dark theme. */
const MIN_ON_DARK = 0.4;

/** Makes a colour, given as `#rrggbb`, the page's accent. */
export function applyBrandColor(color: string): void {
  const luminance = luminanceOf(color);
  // Luminance is linear in this colour space.
  const mixedWith = (other: string, share: number): string =>
    `color-mix(in srgb-linear, ${color} ${100 * Math.min(1, share)}%, ${other})`;
  const { style, classList } = document.documentElement;
  style.setProperty('--brand', color);
  style.setProperty('--on-brand', textOn(color));
  style.setProperty('--brand-dark', mixedWith('black', MAX_ON_LIGHT / luminance));
  style.setProperty('--brand-light', mixedWith('white', (1 - MIN_ON_DARK) / (1 - luminance)));
  classList.add('branded');
}
