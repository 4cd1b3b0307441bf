import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replayFormatOf } from '../../../core/engine/replay.ts';
import { rankByScore, verifyReplay } from '../../../core/index.ts';
import { words } from '../../support/games.ts';

/** Those who leave rank by their seat, so the two formats rank an agreed draw differently. */
const bySeat = {
  ...words,
  result: (state) => words.result(state) && rankByScore([...state.out.keys()], 'by-seat'),
};

const { replay } = JSON.parse(readFileSync('tests/fixtures/format-2/agreed-draw.json', 'utf8'));
const FORMAT_1 = { ...replay.result, ranks: [1, 4, 1, 3, 3] };
const FORMAT_2 = { ...replay.result, ranks: [1, 5, 1, 3, 3] };

test.each([
  [1, FORMAT_1],
  [2, FORMAT_2],
])(
  'an agreed draw with the ranks of format %i is exported in that format, and verifies in no other',
  (format, result) => {
    const verifiesAs = (formatVersion) => verifyReplay({ ...replay, formatVersion, result }, [bySeat]).valid;
    expect(replayFormatOf(result)).toBe(format);
    expect([1, 2].filter(verifiesAs)).toEqual([format]);
  },
);

test("a result that the game's own rules gave is exported in the newest format, whatever its ranks", () => {
  expect(replayFormatOf({ ...FORMAT_1, reason: 'by-seat' })).toBe(2);
});
