import { expect, test } from 'vitest';
import { expectNoLeak } from './leaks.ts';
import { playSupportRecords, SUPPORT_RECORDS } from './support-records.ts';

test("the records for support change nothing in an outsider's replies, allowance or calls to the store", async () => {
  const plain = await playSupportRecords([]);
  const other = await playSupportRecords(Object.keys(SUPPORT_RECORDS));
  expectNoLeak(plain, other, []);
  expect(plain.records.map(({ channel }) => channel)).toEqual(expect.arrayContaining(['allowance', 'store']));
});
