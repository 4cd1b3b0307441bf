import { expect, test } from 'vitest';
import { expectNoLeak } from './leaks.ts';
import { playSupportRecords, SUPPORT_RECORDS } from './support-records.ts';

// A player and a spectator must learn nothing from others' reads, edit logs, refused moves, reports and mutes, or from
// the staff's lookups. This also compares their charges in `workPerHour`, and the calls to the store that their requests
// make. It leaves out the unpriced write that archives a turn's edit logs. It also leaves out `pushWorkPerHour`, in
// which a match's followers share the cost of each push, even that of a secret edit.

test("the records for support change nothing in an outsider's replies, allowance or calls to the store", async () => {
  const plain = await playSupportRecords([]);
  const other = await playSupportRecords(Object.keys(SUPPORT_RECORDS));
  expectNoLeak(plain, other, []);
  expect(plain.records.map(({ channel }) => channel)).toEqual(expect.arrayContaining(['allowance', 'store']));
});
