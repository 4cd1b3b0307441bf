// The commands print through this file, so that no name, replay or server can inject terminal control codes.

function escaped(code: string): string {
  return `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped);
}

/** Escapes newlines, so that untrusted text cannot forge a line of output. */
export function inOneLine(text: string): string {
  return text.replaceAll('\n', escaped);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
