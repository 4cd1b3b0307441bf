export interface Words {
  /** The subject, after the name of the game. */
  headline: string;
  sentences: string[];
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Always a whole date, never "tomorrow" or "in an hour": mail is read at any time. */
export function localTime(time: number, timeZone = 'UTC'): string {
  const format = (options: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat('en-GB', { timeZone, ...options }).format(time);
  const day = `${format({ weekday: 'long' })} ${format({ day: 'numeric', month: 'long', year: 'numeric' })}`;
  return `${day} at ${format({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })} (${timeZone})`;
}

/** Uses the largest unit that divides the length exactly. */
export function lengthInWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** Removes line breaks and bidi controls, so that what a player wrote cannot add a line or reverse the text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
