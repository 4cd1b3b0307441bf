import { expect, test } from 'vitest';
import { seat, z } from '../../../../core/index.ts';
import { describeValue } from '../../../../web/boards/generic/data.tsx';
import { withNames } from '../../../../web/boards/generic/seats.ts';

const chain = z.object({
  owner: seat,
  get next() {
    return chain.optional();
  },
});
const either = z.discriminatedUnion('type', [
  z.object({ type: z.literal('raise'), by: z.int() }),
  z.object({ type: z.literal('hit'), by: seat }),
]);

test.each([
  [
    'By ada, target Bo, damage 1',
    z.object({ by: seat, target: seat.nullable(), damage: z.int() }),
    { by: 0, target: 1, damage: 1 },
  ],
  ['Winner Bo', z.object({ winner: seat.max(3).describe('Who won').optional() }), { winner: 1 }],
  ['Raise: by 1', either, { type: 'raise', by: 1 }],
  ['Hit: by Bo', either, { type: 'hit', by: 1 }],
  ['(Bo, ada)', z.array(seat), [1, 0]],
  ['(Bo, 0)', z.tuple([seat, z.int()]), [1, 0]],
  ['Mill Bo', z.record(z.string(), seat), { mill: 1 }],
  ['Owner ada, next owner Bo', chain, { owner: 0, next: { owner: 1 } }],
  ['Deed owner ada', z.object({ deed: chain }), { deed: { owner: 0 } }],
  ['ada, by 1', z.object({ seat: z.int(), by: z.int() }), { seat: 0, by: 1 }],
])('seats show as names, and other numbers stay: %s', (text, schema, value) => {
  expect(describeValue(withNames(value, z.toJSONSchema(schema), (at) => ['ada', 'Bo'][at]))).toBe(text);
});
