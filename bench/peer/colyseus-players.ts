import { EventEmitter, once } from 'node:events';
import type { Party } from '../load/players.ts';
import { moveOf, range, SEATS } from '../load/workload.ts';
import { fromPeer } from './packages.ts';

const { Client } = fromPeer('@colyseus/sdk');

interface Room {
  roomId: string;
  state?: { turn: number };
  send(type: string, message: object): void;
  onMessage(type: '*', listener: (type: string) => void): void;
  onStateChange(listener: () => void): void;
}

/** These players use Colyseus's own client, which decodes its patches. */
export async function startColyseusMatch(url: string): Promise<Party> {
  const client = new Client(url);
  const seats: { room: Room; heard: EventEmitter }[] = [];
  for (const _seat of range(SEATS)) {
    const room: Room = await (seats[0] ? client.joinById(seats[0].room.roomId) : client.create('battle'));
    const heard = new EventEmitter();
    room.onMessage('*', (type) => heard.emit(type));
    room.onStateChange(() => heard.emit('patch'));
    seats.push({ room, heard });
  }
  return {
    async move(seat, turn) {
      const player = seats[seat];
      player?.room.send('move', { turn, move: moveOf(seat, turn) });
      return player && once(player.heard, 'receipt');
    },
    async see(seat, turn) {
      const player = seats[seat];
      while (player && player.room.state?.turn !== turn) await once(player.heard, 'patch');
    },
  };
}
