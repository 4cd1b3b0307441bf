import { expect, test } from 'vitest';
import { kindOf } from '../../functions/platform/formats.ts';
import { isWrite } from '../support/faults.ts';
import { simulate } from './simulate.ts';

// Seeds may miss a write, so this plays one short match with a death before and after each of its writes in turn.

/** Short, since it is played twice for each of its writes. */
const STORY = {
  seats: 2,
  resolve: 'when-ready',
  actions: ['move', 'move', 'withdraw', 'extend'],
  patience: 5,
  tempo: 300,
  follows: false,
  settings: {},
  matches: 1,
  deploying: false,
};

test.each(['die-before', 'die-after'])('the promises hold whichever write a process is at: %s', async (fault) => {
  const killedAt = new Set();
  for (let target = 1, writes = 1; writes >= target - 1; target++) {
    writes = 0;
    function faultOf(call) {
      if (!isWrite(call) || ++writes !== target) return undefined;
      killedAt.add(`${call.operation} ${kindOf(call.key)}`);
      return fault;
    }
    await simulate(1, { ...STORY, faultOf });
  }
  expect([...killedAt]).toEqual(
    expect.arrayContaining(['put claim', 'put match', 'put turn', 'put ballot', 'update ballot']),
  );
});
