import { EventEmitter, once } from 'node:events';
import { overHttp, type Party } from '../load/players.ts';
import { moveOf, range, SEATS } from '../load/workload.ts';
import { moveAction, type PeerView } from './boardgame-game.ts';
import { fromPeer } from './packages.ts';

const { io } = fromPeer('socket.io-client');

/**
 * boardgame.io takes moves only over socket.io, and pushes every new state. These players speak its protocol directly,
 * which spares the machine the reducer that its own client would run.
 */
export async function startBoardgameMatch(url: string): Promise<Party> {
  const send = overHttp(url);
  const lobby = '/games/battle-royale';
  const { matchID } = await send<{ matchID: string }>('POST', `${lobby}/create`, undefined, { numPlayers: SEATS });

  async function connect(seat: number): Promise<Party> {
    const playerID = String(seat);
    const joining = { playerID, playerName: 'Ada' };
    const joined = await send<{ playerCredentials: string }>('POST', `${lobby}/${matchID}/join`, undefined, joining);
    const socket = io(`${url}/battle-royale`, { transports: ['websocket'], forceNew: true, reconnection: false });
    socket.emit('sync', matchID, playerID, joined.playerCredentials, SEATS);
    await new Promise((resolve) => socket.once('sync', resolve));

    let view: PeerView = { arena: { round: 1 }, ready: [] };
    const updates = new EventEmitter();
    socket.on('update', (_match: string, state: { G: PeerView }) => {
      view = state.G;
      updates.emit('update');
    });
    async function until(isSeen: () => boolean): Promise<void> {
      while (!isSeen()) await once(updates, 'update');
    }
    return {
      move(_seat, turn) {
        socket.emit('update', moveAction(seat, moveOf(seat, turn), joined.playerCredentials), 0, matchID, playerID);
        return until(() => view.ready.includes(playerID) || view.arena.round > turn);
      },
      see: (_seat, turn) => until(() => view.arena.round === turn),
    };
  }

  const players: Party[] = [];
  for (const seat of range(SEATS)) players.push(await connect(seat));
  return {
    move: async (seat, turn) => players[seat]?.move(seat, turn),
    see: async (seat, turn) => players[seat]?.see(seat, turn),
  };
}
