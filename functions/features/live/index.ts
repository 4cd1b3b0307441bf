import { type Feature, nothingToErase, nothingToExport } from '../feature.ts';

/** Pushes over WebSockets. Each host serves `createSocketApp` in its own way, so there are no routes. */
export const liveFeature = {
  routes: [],
  formats: { follower: [], following: [], 'socket-user': [] },
  jobs: { push: async ({ sockets }, { event }) => sockets?.publish(event) },
  // A subscription holds only ids, and expires with its socket.
  erase: nothingToErase,
  export: nothingToExport({
    follower: 'A subscription, which expires with its socket.',
    following: 'The same subscription, by its socket.',
    'socket-user': 'It counts an open socket towards a limit.',
  }),
} satisfies Feature;
