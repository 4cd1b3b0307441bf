import type { Seat } from '../engine/game.ts';

// What the notations of the built-in games share. People count from 1, so player 1 is seat 0.

/** The text in lower case, with one space between its words. */
export function tidy(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The start of a text, for an error. */
function quote(text: string): string {
  return `"${text.replace(/^(.{30}).+/u, '$1...')}"`;
}

/** The index that a number from 1 to `most` stands for. Undefined for any other text. */
export function indexFrom(text: string, most: number): number | undefined {
  return /^[1-9]\d*$/.test(text) && Number(text) <= most ? Number(text) - 1 : undefined;
}

/** The error for an order that has `found`, which may be empty, where it needs something else. */
export function expected(what: string, found: string): { error: string } {
  return { error: `Expected ${what}, but found ${found ? quote(found) : 'nothing'}.` };
}

/** Why `target` cannot be attacked, with the numbers that an order uses. */
export function whyNoRival(
  players: readonly { seat: Seat; alive: boolean }[],
  seat: Seat,
  target: Seat,
): string | undefined {
  const rivals = players.filter((player) => player.alive && player.seat !== seat).map((player) => player.seat + 1);
  if (rivals.includes(target + 1)) return undefined;
  const fault = target === seat ? `You are player ${seat + 1}` : `There is no living player ${target + 1}`;
  return `${fault}. You can attack: ${rivals.join(', ')}.`;
}
