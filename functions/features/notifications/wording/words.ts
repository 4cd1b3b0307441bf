export interface Words {
  /** The subject, after the name of the game. */
  headline: string;
  sentences: string[];
}

/** Removes line breaks and bidi controls, so that what a player wrote cannot add a line or reverse the text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
