import pLimit, { type LimitFunction } from 'p-limit';

/** Runs at most `total` jobs at once, and `perLane` in one lane, so that a lane whose jobs hang blocks no other. */
export function fairPool(total: number, perLane: number): (lane: string, job: () => Promise<void>) => Promise<void> {
  const all = pLimit(total);
  const lanes = new Map<string, { limit: LimitFunction; jobs: number }>();
  return async (name, job) => {
    const lane = lanes.get(name) ?? { limit: pLimit(perLane), jobs: 0 };
    lanes.set(name, lane);
    lane.jobs++;
    await lane.limit(() => all(job)).finally(() => --lane.jobs === 0 && lanes.delete(name));
  };
}
