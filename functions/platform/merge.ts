/** Merges sources that are each in descending order of `keyOf`. Of rows with one key, only the first source's is given. */
export async function* mergeDescending<Row>(
  sources: AsyncIterator<Row>[],
  keyOf: (row: Row) => string,
): AsyncGenerator<Row> {
  const heads = await Promise.all(sources.map(async (source) => ({ source, next: await source.next() })));
  for (;;) {
    const waiting = heads.filter(({ next }) => !next.done);
    const keys = waiting.map(({ next }) => keyOf(next.value));
    const highest = keys.toSorted().at(-1);
    const leaders = waiting.filter((_, index) => keys[index] === highest);
    if (!leaders[0]) return;
    yield leaders[0].next.value;
    for (const head of leaders) head.next = await head.source.next();
  }
}
