// Layout for a game's `report`, which is read in a fixed-width font.

/** Mail programs break longer lines. */
export const REPORT_COLUMNS = 72;

/** Names come from players, so a line break in one must not start a line of the report. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Breaks a sentence into lines of at most 72 characters, and indents all but the first. No word is cut. */
export function wrapText(sentence: string): string {
  const [first = '', ...words] = oneLine(sentence).split(' ');
  const lines: string[] = [];
  let line = first;
  for (const word of words) {
    if (line.length + 1 + word.length <= REPORT_COLUMNS) line += ` ${word}`;
    else {
      lines.push(line);
      line = `  ${word}`;
    }
  }
  return [...lines, line].join('\n');
}

/** Lines up rows of cells. A column with a number in it is aligned right. The last is not padded, so it suits names. */
export function textTable(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const pad = (cell: string, column: number): string => {
    const { width = 0, isNumeric } = columns[column] ?? {};
    return isNumeric ? cell.padStart(width) : cell.padEnd(width);
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
