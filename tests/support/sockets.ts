import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { withWords } from './games.ts';
import { createWorld } from './world.ts';

export const liveWorld = (settings) => createWorld({ ...withWords(), live: true, ...settings });

/** A socket that follows a match as this player, or with no `matchId` their notices. Its first answers are in `first`. */
export async function following(world, player, matchId, wish) {
  const socket = world.connect();
  socket.first = await socket.send({ action: 'subscribe', matchId, token: player?.token, ...wish });
  return socket;
}

/** Each message's type, or its code if it is an error. */
export const kinds = (messages) => messages.map(({ type, code }) => code ?? type);

/** A real socket. `next(test)` gives the first message not yet taken that passes it. */
export async function dial(url, options) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const inbox = [];
  socket.on('message', (text) => inbox.push(JSON.parse(text)));
  await once(socket, 'open');
  return Object.assign(socket, {
    inbox,
    say: (message) => socket.send(JSON.stringify(message)),
    async next(isIt = () => true) {
      while (!inbox.some(isIt)) await once(socket, 'message');
      return inbox.splice(inbox.findIndex(isIt), 1)[0];
    },
  });
}
