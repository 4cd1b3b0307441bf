// Mail and the web app both put text on an operator's brand colour. A colour is given as `#rrggbb`.

/** Relative luminance, as WCAG 2 defines it. */
export function luminanceOf(color: string): number {
  function linear(at: number): number {
    const value = Number.parseInt(color.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  }
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** Whichever of black and white has more contrast on this colour. That is always above 4.5. */
export function textOn(color: string): string {
  const flared = luminanceOf(color) + 0.05;
  return flared / 0.05 > 1.05 / flared ? '#000' : '#fff';
}
