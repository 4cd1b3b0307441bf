import type { Color } from './schemas.ts';

const PREY: Record<Color, Color> = { magenta: 'yellow', yellow: 'cyan', cyan: 'magenta' };

/** What players of one colour do to each other. */
export const EVEN_BLOW = 4;

export function beats(color: Color, other: Color): boolean {
  return PREY[color] === other;
}

export function damageOf(attacker: Color, target: Color): number {
  if (beats(attacker, target)) return 6;
  return beats(target, attacker) ? 2 : EVEN_BLOW;
}
